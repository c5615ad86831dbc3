// Plays the release APK's own shrunk code under Robolectric. It is no Android module, and does not depend on the
// app's classes, so that nothing but the APK can supply them. See docs/testing.md.
import fivefold.TestFailuresPlugin
import org.gradle.api.artifacts.type.ArtifactTypeDefinition.ARTIFACT_TYPE_ATTRIBUTE
import java.util.zip.ZipFile

plugins {
    java
}

apply<TestFailuresPlugin>()

/** A file that the app's build makes, unless the Gradle property names another. */
fun fromApp(
    property: String,
    path: String,
    task: String,
): FileCollection {
    val given = providers.gradleProperty(property).orNull
    return if (given != null) files(given) else files("../app/build/$path").builtBy(":app:$task")
}

val apk = fromApp("apk", "outputs/apk/release/app-release.apk", "assembleRelease")
val hostLibrary = fromApp("library", "rust/host", "buildHostLibrary")
val androidVersions = files("../app/build/robolectric").builtBy(":app:fetchRobolectricSdks")

val translator: SourceSet by sourceSets.creating
val jna: Configuration by configurations.creating

/** Takes the classes out of an Android library, as Robolectric depends on a few. */
abstract class UnpackAar : TransformAction<TransformParameters.None> {
    @get:InputArtifact
    abstract val aar: Provider<FileSystemLocation>

    override fun transform(outputs: TransformOutputs) {
        val file = aar.get().asFile
        val jar = outputs.file("${file.nameWithoutExtension}.jar")
        ZipFile(file).use { zip -> jar.writeBytes(zip.getInputStream(zip.getEntry("classes.jar")).readBytes()) }
    }
}

dependencies {
    "translatorImplementation"(libs.asm)
    "translatorImplementation"(libs.dex2jar)
    "translatorRuntimeOnly"(libs.android.all)

    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
    testImplementation(libs.android.all)
    jna(libs.jna)

    registerTransform(UnpackAar::class) {
        from.attribute(ARTIFACT_TYPE_ATTRIBUTE, "aar")
        to.attribute(ARTIFACT_TYPE_ATTRIBUTE, "jar")
    }
}

tasks.withType<JavaCompile>().configureEach {
    options.release = 21
    options.compilerArgs.addAll(listOf("-Xlint:all,-path,-classfile", "-Werror", "-proc:none"))
}

val translateDex by tasks.registering(JavaExec::class) {
    description = "Turns the APK's DEX back into class files."
    val jar = layout.buildDirectory.file("app.jar")
    classpath = translator.runtimeClasspath
    mainClass = "app.fivefold.shipped.DexTranslator"
    args(apk.singleFile, jar.get().asFile)
    inputs.files(apk)
    outputs.file(jar)
}

tasks.processTestResources {
    // JNA's native half for this machine. Its classes must be the APK's, which R8 may have spoilt.
    from(zipTree(jna.elements.map { it.single() })) { include("**/*jnidispatch*") }
    // Robolectric learns from this file where the app's resources are.
    val paths = mapOf("apk" to apk.singleFile.path, "manifest" to file("src/test/AndroidManifest.xml").path)
    inputs.properties(paths)
    filesMatching("**/test_config.properties") { expand(paths) }
}

tasks.test {
    description = "Plays each game by touch in the release APK, or in -Papk with the host library in -Plibrary."
    val dependencies = configurations.testRuntimeClasspath.get().incoming
    val jars = dependencies.artifactView { attributes.attribute(ARTIFACT_TYPE_ATTRIBUTE, "jar") }.files
    classpath = files(sourceSets.test.get().output, translateDex, jars)

    val scripts = rootProject.file("../tests/scripted")
    val screenshots = layout.buildDirectory.dir("screenshots")
    inputs.files(apk, hostLibrary, androidVersions, scripts)
    outputs.dir(screenshots)
    systemProperty("fivefold.scripts", scripts)
    systemProperty("fivefold.screenshots", screenshots.get().asFile)
    systemProperty("jna.library.path", hostLibrary.singleFile)
    systemProperty("robolectric.graphicsMode", "NATIVE")
    systemProperty("robolectric.offline", true)
    systemProperty("robolectric.dependency.dir", androidVersions.singleFile)
    systemProperty("robolectric.alwaysIncludeVariantMarkersInTestName", true)

    // R8 writes code that Android allows and the JVM's verifier does not, such as a parent's constructor on a child.
    jvmArgs("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
    // The optimising compiler trusts code to have been verified, and a short run is faster without it.
    jvmArgs("-XX:TieredStopAtLevel=1")
    jvmArgs("--enable-native-access=ALL-UNNAMED")
    jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED", "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED")
    maxHeapSize = "3g"
    testLogging.events("passed", "failed")
}

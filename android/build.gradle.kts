val ktlint: Configuration by configurations.creating {
    attributes.attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED))
}

dependencies {
    ktlint(libs.ktlint)
}

fun registerKtlint(
    name: String,
    purpose: String,
    vararg options: String,
) = tasks.register<JavaExec>(name) {
    group = "verification"
    description = purpose
    classpath = ktlint
    jvmArgs("-XX:TieredStopAtLevel=1") // The run is too short to repay the optimising compiler.
    mainClass = "com.pinterest.ktlint.Main"
    args(*options, "--relative", "**/*.kt", "**/*.kts", "!**/build/**")
}

registerKtlint("ktlintCheck", "Checks the style of all Kotlin.")
registerKtlint("ktlintFormat", "Formats all Kotlin.", "--format")

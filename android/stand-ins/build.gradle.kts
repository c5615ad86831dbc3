repositories.mavenCentral()

val framework: Configuration by configurations.creating { isTransitive = false }

dependencies {
    framework("org.robolectric:android-all:16-robolectric-13921718")
}

tasks.register<Exec>("platform") {
    description = "Writes the stand-in platform into the folder given as -Pfolder."
    executable = "${System.getProperty("java.home")}/bin/java"
    args("MakePlatform.java", framework.singleFile, providers.gradleProperty("folder").get())
}

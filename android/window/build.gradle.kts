import fivefold.TestFailuresPlugin

// The Swing half of the desktop window. It is a module of its own because the app compiles against Android's
// classes, which have no Swing.
plugins {
    `java-library`
}

apply<TestFailuresPlugin>()

java {
    sourceCompatibility = JavaVersion.VERSION_17
    targetCompatibility = JavaVersion.VERSION_17
}

tasks.withType<JavaCompile>().configureEach {
    options.release = 17
    options.encoding = "UTF-8"
    options.compilerArgs.addAll(listOf("-Xlint:all,-serial", "-Werror"))
}

dependencies {
    testImplementation(libs.junit)
}

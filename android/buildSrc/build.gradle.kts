plugins {
    java
}

repositories.mavenCentral()

dependencies {
    implementation(gradleApi())
    testImplementation("junit:junit:4.13.2")
}

tasks.compileJava {
    options.release = 17
    options.compilerArgs.addAll(listOf("-Xlint:all,-path,-classfile", "-Werror"))
}

plugins {
    java
}

dependencies {
    implementation(gradleApi())
}

tasks.compileJava {
    options.release = 17
    options.compilerArgs.addAll(listOf("-Xlint:all,-path,-classfile", "-Werror"))
}

<?xml version="1.0" encoding="utf-8"?>
<lint>
    <!-- These turn red when someone else publishes a release, not when this code changes. -->
    <issue id="AndroidGradlePluginVersion,GradleDependency,NewerVersionAvailable,OldTargetApi" severity="ignore" />
    <!-- Lint cannot evaluate the list of ABIs, which has x86-64 wherever an NDK can build it. -->
    <issue id="ChromeOsAbiSupport" severity="ignore" />
    <!-- The tests run on two versions of Android on purpose. -->
    <issue id="SimilarGradleDependency">
        <ignore regexp="android-all-instrumented" />
    </issue>
</lint>

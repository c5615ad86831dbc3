<?xml version="1.0" encoding="utf-8"?>
<lint>
    <!-- These turn red when someone else publishes a release, not when this code changes. -->
    <issue id="AndroidGradlePluginVersion,GradleDependency,NewerVersionAvailable,OldTargetApi" severity="ignore" />
</lint>

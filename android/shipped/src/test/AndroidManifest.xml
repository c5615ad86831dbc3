<?xml version="1.0" encoding="utf-8"?>
<!-- Robolectric reads only the package and the versions from here, and all else from the APK's own manifest. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="app.fivefold">

    <uses-sdk
        android:minSdkVersion="30"
        android:targetSdkVersion="36" />

    <application />
</manifest>

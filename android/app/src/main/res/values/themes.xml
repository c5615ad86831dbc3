<?xml version="1.0" encoding="utf-8"?>
<!-- The window as it looks before Compose draws its first frame. -->
<resources>
    <style name="Theme.Fivefold" parent="android:Theme.DeviceDefault.DayNight">
        <item name="android:windowActionBar">false</item>
        <item name="android:windowNoTitle">true</item>
        <item name="android:windowBackground">@color/window_background</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:windowLightStatusBar">@bool/light_window</item>
        <item name="android:windowLightNavigationBar">@bool/light_window</item>
        <item name="android:windowLayoutInDisplayCutoutMode">always</item>
    </style>
</resources>

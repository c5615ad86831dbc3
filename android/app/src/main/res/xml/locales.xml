<?xml version="1.0" encoding="utf-8"?>
<!-- The languages of the core's catalogue, for the system's choice of a language for each app. -->
<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="en" />
    <locale android:name="zh-Hans" />
</locale-config>

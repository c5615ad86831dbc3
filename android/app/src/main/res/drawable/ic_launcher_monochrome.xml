<?xml version="1.0" encoding="utf-8"?>
<!-- The petals in one colour, for launchers that tint icons. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:rotation="0">
        <path android:fillColor="#FFFFFF" android:pathData="@string/icon_petal" />
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="72">
        <path android:fillColor="#FFFFFF" android:pathData="@string/icon_petal" />
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="144">
        <path android:fillColor="#FFFFFF" android:pathData="@string/icon_petal" />
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="216">
        <path android:fillColor="#FFFFFF" android:pathData="@string/icon_petal" />
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="288">
        <path android:fillColor="#FFFFFF" android:pathData="@string/icon_petal" />
    </group>
</vector>

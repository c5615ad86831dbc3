<?xml version="1.0" encoding="utf-8"?>
<!-- Deep ink, a little lighter behind the petals. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path android:pathData="M0,0 H108 V108 H0 Z">
        <aapt:attr name="android:fillColor">
            <gradient android:type="radial" android:centerX="54" android:centerY="54" android:gradientRadius="54"
                android:startColor="#2B3050" android:endColor="#14161F" />
        </aapt:attr>
    </path>
</vector>

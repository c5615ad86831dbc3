<?xml version="1.0" encoding="utf-8"?>
<!-- One petal for each game, within the 66 dp circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:rotation="0">
        <path android:pathData="@string/icon_petal">
            <aapt:attr name="android:fillColor">
                <gradient android:startColor="#FF7FA5" android:startX="54" android:startY="52"
                    android:endColor="#E5487A" android:endX="54" android:endY="30" />
            </aapt:attr>
        </path>
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="72">
        <path android:pathData="@string/icon_petal">
            <aapt:attr name="android:fillColor">
                <gradient android:startColor="#FFC163" android:startX="54" android:startY="52"
                    android:endColor="#F09A2E" android:endX="54" android:endY="30" />
            </aapt:attr>
        </path>
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="144">
        <path android:pathData="@string/icon_petal">
            <aapt:attr name="android:fillColor">
                <gradient android:startColor="#55CFA6" android:startX="54" android:startY="52"
                    android:endColor="#2E9E7B" android:endX="54" android:endY="30" />
            </aapt:attr>
        </path>
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="216">
        <path android:pathData="@string/icon_petal">
            <aapt:attr name="android:fillColor">
                <gradient android:startColor="#66ADFF" android:startX="54" android:startY="52"
                    android:endColor="#2F80E4" android:endX="54" android:endY="30" />
            </aapt:attr>
        </path>
    </group>
    <group android:pivotX="54" android:pivotY="54" android:rotation="288">
        <path android:pathData="@string/icon_petal">
            <aapt:attr name="android:fillColor">
                <gradient android:startColor="#A992FA" android:startX="54" android:startY="52"
                    android:endColor="#7B61D9" android:endX="54" android:endY="30" />
            </aapt:attr>
        </path>
    </group>
</vector>

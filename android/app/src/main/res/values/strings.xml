<?xml version="1.0" encoding="utf-8"?>
<!-- Only what the launcher needs. All other text comes from the core's catalogue. -->
<resources>
    <string name="app_name" translatable="false">Fivefold</string>
</resources>

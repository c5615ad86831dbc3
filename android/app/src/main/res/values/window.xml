<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="window_background">#F7F1E6</color>
    <bool name="light_window">true</bool>
</resources>

<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="window_background">#14161F</color>
    <bool name="light_window">false</bool>
</resources>

<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The top petal of the icon. The other four are this one, turned. -->
    <string name="icon_petal" translatable="false">M52.7,48.6 L46,39.4 A9.9,9.9 0,1 1,62,39.4 L55.3,48.6 Q54,50.3 52.7,48.6 Z</string>
</resources>

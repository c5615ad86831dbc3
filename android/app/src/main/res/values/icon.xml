<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The top petal of the icon. The other four are this one, turned. -->
    <string name="icon_petal" translatable="false">M52.8,49 L46.65,40.55 A9.1,9.1 0,1 1,61.35,40.55 L55.2,49 Q54,50.6 52.8,49 Z</string>
</resources>

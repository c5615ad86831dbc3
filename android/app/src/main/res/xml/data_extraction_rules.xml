<?xml version="1.0" encoding="utf-8"?>
<!-- Saves and high scores follow the player to a new phone. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="." />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="." />
    </device-transfer>
</data-extraction-rules>

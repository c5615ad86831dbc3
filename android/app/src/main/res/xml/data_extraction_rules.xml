<?xml version="1.0" encoding="utf-8"?>
<!--
    Saves and high scores follow the player to a new phone, and the secrets of seats in rooms do not. The single files
    are where version 1.0 kept those: a backup may run after an update, before the app has moved them.
-->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="saves" />
        <exclude domain="file" path="saves/secrets" />
        <exclude domain="file" path="saves/room.json" />
        <exclude domain="file" path="saves/room.json.bak" />
        <exclude domain="file" path="saves/room.json.new" />
        <exclude domain="file" path="saves/hosted.jsonl" />
        <exclude domain="file" path="saves/hosted.jsonl.new" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="saves" />
        <exclude domain="file" path="saves/secrets" />
        <exclude domain="file" path="saves/room.json" />
        <exclude domain="file" path="saves/room.json.bak" />
        <exclude domain="file" path="saves/room.json.new" />
        <exclude domain="file" path="saves/hosted.jsonl" />
        <exclude domain="file" path="saves/hosted.jsonl.new" />
    </device-transfer>
</data-extraction-rules>

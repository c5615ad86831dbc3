<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 reads this file; later versions read data_extraction_rules.xml, which explains these rules. -->
<full-backup-content>
    <include domain="file" path="saves" />
    <exclude domain="file" path="saves/secrets" />
    <exclude domain="file" path="saves/room.json" />
    <exclude domain="file" path="saves/room.json.bak" />
    <exclude domain="file" path="saves/room.json.new" />
    <exclude domain="file" path="saves/hosted.jsonl" />
    <exclude domain="file" path="saves/hosted.jsonl.new" />
</full-backup-content>

<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 reads this file; later versions read data_extraction_rules.xml. -->
<full-backup-content>
    <include domain="file" path="." />
</full-backup-content>

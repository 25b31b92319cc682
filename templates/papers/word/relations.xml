<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<% for part in ("styles", "settings", "footer") %>
<Relationship Id="<< part >>" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/<< part >>" Target="<< part >>.xml"/>
<% endfor %>
<% for picture in range(pictures) %>
<Relationship Id="picture<< picture >>" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image" Target="media/<< picture >>.png"/>
<% endfor %>
</Relationships>

<# The answer table. It is given `set` and `tables`. #>
<% extends "papers/word/document.xml" %>
<% block body %>
<% from "papers/word/line.xml" import line %>
<< line("Title", "Answers: " ~ set.title) >>
<% for table in tables %>
<< line("Heading2", table.number ~ ". " ~ table.title) >>
<w:tbl>
<w:tblPr><w:tblStyle w:val="Data"/><w:tblW w:w="5000" w:type="pct"/><w:tblLook w:val="0020"/></w:tblPr>
<w:tblGrid><% for column in table.columns %><w:gridCol w:w="<< 9638 // loop.length >>"/><% endfor %></w:tblGrid>
<w:tr><w:trPr><w:tblHeader/></w:trPr><% for column in table.columns %><w:tc><< line("Key", column) >></w:tc><% endfor %></w:tr>
<% for row in table.rows %>
<w:tr><% for cell in row %><w:tc><< line("Key", cell) >></w:tc><% endfor %></w:tr>
<% endfor %>
</w:tbl>
<< line("Gap", "") >>
<% endfor %>
<% endblock %>

<# A paragraph of plain text, with more in small grey letters at its right. #>
<% macro line(style, text, tail="") %>
<w:p><w:pPr><w:pStyle w:val="<< style >>"/></w:pPr><w:r><w:t xml:space="preserve"><< text >></w:t></w:r>
<%- if tail %><w:r><w:rPr><w:rStyle w:val="Faint"/></w:rPr><w:tab/><w:t xml:space="preserve"><< tail >></w:t></w:r><% endif %></w:p>
<%- endmacro %>

<# What the three documents share. Lengths are in twentieths of a point, and the text is 170 mm wide on either paper. #>
<% set page_width, page_height = {"a4": (11906, 16838), "letter": (12240, 15840)}[set.paper_size] %>
<% set margin = (page_width - 9638) // 2 %>
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<w:body>
<% block body %><% endblock %>
<w:sectPr>
<w:footerReference w:type="default" r:id="footer"/>
<w:pgSz w:w="<< page_width >>" w:h="<< page_height >>"/>
<w:pgMar w:top="1134" w:right="<< margin >>" w:bottom="1304" w:left="<< margin >>" w:header="567" w:footer="680" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>

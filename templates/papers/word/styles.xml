<% macro style(name, paragraph="", letters="", based_on="Normal", shown="") %>
<w:style w:type="paragraph" w:styleId="<< name >>"><w:name w:val="<< shown or name >>"/><w:basedOn w:val="<< based_on >>"/><w:qFormat/><w:pPr><< paragraph | safe >></w:pPr><w:rPr><< letters | safe >></w:rPr></w:style>
<%- endmacro %>
<% set right = '<w:tabs><w:tab w:val="right" w:pos="9638"/></w:tabs>' %>
<% set grey = '<w:color w:val="555555"/><w:sz w:val="18"/>' %>
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Cambria" w:hAnsi="Cambria"/><w:sz w:val="22"/><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="100"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
<w:style w:type="character" w:styleId="Faint"><w:name w:val="Faint"/><w:rPr><< grey | safe >></w:rPr></w:style>
<< style("Title", right, '<w:b/><w:sz w:val="38"/>') >>
<< style("Subtitle", right) >>
<< style("Name", '<w:tabs><w:tab w:val="left" w:leader="underscore" w:pos="5200"/><w:tab w:val="left" w:leader="underscore" w:pos="7700"/><w:tab w:val="right" w:pos="9638"/></w:tabs><w:spacing w:before="280" w:after="200"/>') >>
<< style("Heading1", '<w:keepNext/><w:pageBreakBefore/><w:outlineLvl w:val="0"/>', '<w:b/><w:sz w:val="32"/>', shown="heading 1") >>
<< style("Heading2", '<w:keepNext/><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="2" w:color="auto"/></w:pBdr>' + right + '<w:spacing w:before="320"/><w:outlineLvl w:val="1"/>', '<w:b/><w:sz w:val="24"/>', shown="heading 2") >>
<< style("Question", "<w:keepNext/>") >>
<< style("Part", '<w:keepNext/><w:keepLines/><w:ind w:left="480"/>') >>
<< style("PartLead", right + '<w:spacing w:before="160"/><w:ind w:left="480" w:hanging="480"/>', based_on="Part") >>
<< style("Instruction", "", grey, based_on="Part") >>
<< style("Choice", '<w:ind w:left="1200"/>', based_on="Part") >>
<< style("ChoiceLead", '<w:ind w:left="1200" w:hanging="720"/>', based_on="Choice") >>
<< style("Label", '<w:spacing w:after="0"/><w:jc w:val="right"/>', grey) >>
<< style("Solution", '<w:ind w:left="480"/>') >>
<< style("Answer", '<w:shd w:val="clear" w:color="auto" w:fill="F0F0F0"/><w:ind w:left="1500"/>') >>
<< style("AnswerLead", '<w:ind w:left="1500" w:hanging="1020"/>', based_on="Answer") >>
<< style("Cell", '<w:keepNext/><w:spacing w:before="30" w:after="30"/>') >>
<< style("Key", '<w:spacing w:before="20" w:after="20"/>', '<w:sz w:val="18"/>') >>
<< style("Gap", '<w:spacing w:after="0" w:line="120" w:lineRule="exact"/>') >>
<< style("Footer", right, grey, shown="footer") >>
<w:style w:type="table" w:styleId="Data"><w:name w:val="Data"/>
<w:tblPr>
<w:tblBorders><w:top w:val="single" w:sz="6" w:color="auto"/><w:bottom w:val="single" w:sz="6" w:color="auto"/></w:tblBorders>
<w:tblCellMar><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/></w:tblCellMar>
</w:tblPr>
<w:tblStylePr w:type="firstRow"><w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="4" w:color="auto"/></w:tcBorders></w:tcPr></w:tblStylePr>
</w:style>
</w:styles>

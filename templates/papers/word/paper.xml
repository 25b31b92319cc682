<# One student's paper. It is given `set`, `paper` and `wording`. #>
<% extends "papers/word/document.xml" %>
<% block body %>
<% from "papers/word/line.xml" import line %>
<w:p><w:pPr><w:pStyle w:val="Subtitle"/></w:pPr><w:r><w:t><< set.course >></w:t><w:tab/><w:t xml:space="preserve">Paper code </w:t></w:r><w:r><w:rPr><w:b/></w:rPr><w:t><< paper.code >></w:t></w:r></w:p>
<< line("Title", set.title) >>
<w:p><w:pPr><w:pStyle w:val="Name"/></w:pPr><w:r><w:t xml:space="preserve">Name  << paper.name >> </w:t><w:tab/><w:t xml:space="preserve">  ID  << paper.student_id >> </w:t><w:tab/><w:tab/><w:t>Total: << paper.points >></w:t></w:r></w:p>
<< wording(set.instructions, "Normal") >>
<% for question in paper.questions %>
<% set figures = question.figures %>
<< line("Heading2", question.number ~ ". " ~ question.title, ("Practice code " ~ question.practice_code ~ "    " if question.practice_code else "") ~ question.points) >>
<< wording(question.text, "Question", figures) >>
<% for part in question.parts %>
<< wording(part.ask, "Part", figures, "(" ~ part.letter ~ ")", "[" ~ part.points ~ "]") >>
<< wording(part.instruction, "Instruction") >>
<% for letter, choice in part.choices %>
<< wording(choice, "Choice", figures, ("☐ " if part.several else "○ ") ~ letter) >>
<% endfor %>
<w:p><w:pPr><w:pStyle w:val="Gap"/><% if part.boxes %><w:keepNext/><% endif %><w:spacing w:after="<< 397 * part.room >>"/></w:pPr></w:p>
<% for labels in part.boxes | batch(3) %>
<% set box = part.box_width * 567 // 10 %>
<% set label_width = 200 if not labels[0] else 1400 if labels | length > 2 else 2400 %>
<w:tbl>
<w:tblPr><w:tblW w:w="0" w:type="auto"/><w:jc w:val="right"/><w:tblLayout w:type="fixed"/><w:tblCellMar><w:right w:w="100" w:type="dxa"/></w:tblCellMar></w:tblPr>
<w:tblGrid><% for label in labels %><w:gridCol w:w="<< label_width >>"/><w:gridCol w:w="<< box >>"/><% endfor %></w:tblGrid>
<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="<< 227 + 397 * part.box_lines >>"/></w:trPr>
<% for label in labels %>
<w:tc><w:tcPr><w:tcW w:w="<< label_width >>" w:type="dxa"/><w:vAlign w:val="center"/></w:tcPr><< wording(label or "&nbsp;", "Label") >></w:tc>
<w:tc><w:tcPr><w:tcW w:w="<< box >>" w:type="dxa"/><w:tcBorders><% for side in ("top", "left", "bottom", "right") %><w:<< side >> w:val="single" w:sz="6" w:color="auto"/><% endfor %></w:tcBorders></w:tcPr><w:p/></w:tc>
<% endfor %>
</w:tr>
</w:tbl>
<< line("Gap", "") >>
<% endfor %>
<% endfor %>
<% endfor %>
<% endblock %>

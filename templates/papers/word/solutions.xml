<# Every paper's worked solutions. It is given `set`, `papers` and `wording`. #>
<% extends "papers/word/document.xml" %>
<% block body %>
<% from "papers/word/line.xml" import line %>
<% for paper in papers %>
<< line("Heading1", "Solutions to paper " ~ paper.code) >>
<< line("Subtitle", set.title, (paper.name ~ "  " ~ paper.student_id) | trim) >>
<% for question in paper.questions %>
<% set figures = question.figures %>
<< line("Heading2", question.number ~ ". " ~ question.title, question.points) >>
<< wording(question.text, "Question", figures) >>
<% for part in question.parts %>
<< wording(part.ask, "Part", figures, "(" ~ part.letter ~ ")", "[" ~ part.points ~ "]") >>
<% for letter, choice in part.choices %>
<< wording(choice, "Choice", figures, letter) >>
<% endfor %>
<< wording(part.solution, "Solution", figures) >>
<< wording(part.answer, "Answer", figures, "Answer:") >>
<% endfor %>
<< wording(question.closing, "Normal", figures) >>
<% endfor %>
<% endfor %>
<% endblock %>

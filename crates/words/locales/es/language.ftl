language-name = Español
language-tag = es
language-division-sign = :
language-decimal-sign = ,

language-name = Français
language-tag = fr
language-division-sign = ÷
language-decimal-sign = ,

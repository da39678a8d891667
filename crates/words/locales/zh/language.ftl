language-name = 中文
language-tag = zh-Hans
language-division-sign = ÷
language-decimal-sign = .

src: if builtins.isPath src then builtins.path { name = "checkout"; path = src; } else src

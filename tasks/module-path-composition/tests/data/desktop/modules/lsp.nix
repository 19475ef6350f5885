{ programs.neovim.enable = true; }

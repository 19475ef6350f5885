{ programs.tmux.enable = true; }

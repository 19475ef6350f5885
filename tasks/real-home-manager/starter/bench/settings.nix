# One user's settings. The last user has made some mistakes.
{
  at,
  below,
  pick,
  several,
  words,
  ...
}:
own: user:
{
  config,
  lib,
  pkgs,
  ...
}:
let
  inherit (lib.hm) dag gvariant;
  stems = words "alpha build cache docs edit feed graph host index mail notes work";
  word = draw: pick draw stems;
  text =
    draw:
    pick draw [
      "plain"
      "two words"
      "it's"
      ''say "hi"''
      "$HOME/bin"
      "a\\b"
      "x=1"
    ];
  times = count: several (at own count) count;
  # The names differ whatever is drawn, so the sizes are fixed.
  setOf =
    count: make:
    builtins.listToAttrs (
      times count (
        draw: n: {
          name = "${word draw}${toString n}";
          value = make (at draw 1) n;
        }
      )
    );
  scalar = draw: n: builtins.elemAt [ (text draw) (below draw 100) true false ] (below n 4);
  isCareless = user == 2;
in
{
  # Other modules may add to a file, and overrule it.
  imports = [
    { home.file.notes.text = lib.mkAfter "last"; }
    {
      home.file.notes = {
        text = lib.mkMerge [
          "first"
          (lib.mkIf false "never")
        ];
        target = lib.mkForce "Documents/notes";
      };
    }
    { xdg.configFile."git/ignore".executable = lib.mkDefault false; }
    {
      xdg.configFile."kitty/kitty.conf" =
        { config, ... }:
        {
          onChange = "echo ${config.target}";
        };
    }
    { systemd.user.services.backup.Service.Environment = [ "A=1" ]; }
    {
      systemd.user.services.backup.Service = {
        Environment = lib.mkBefore [ "B=2" ];
        ExecStart = lib.mkDefault "/bin/backup";
      };
    }
  ];

  home = {
    stateVersion = builtins.elemAt [ "26.05" "24.11" "22.05" ] user;
    sessionVariables = setOf 30 (draw: _: text draw);
    sessionPath = times 6 (draw: _: "$HOME/${word draw}/bin");
    shellAliases = setOf 31 (draw: _: "${word draw} ${text draw}");
    file =
      setOf 36 (
        draw: n:
        if below n 5 == 0 then
          {
            source = pkgs.writeText "file" (text draw);
            recursive = below n 2 == 0;
          }
        else
          {
            text = text draw;
            executable = below n 7 == 0;
            onChange = lib.optionalString (below n 9 == 0) "echo ${word draw}";
          }
      )
      // lib.optionalAttrs isCareless {
        twice = {
          target = ".bashrc";
          text = "again";
        };
        "odd name/ü.txt".text = "x";
        wrong = {
          text = "x";
          executable = "yes";
        };
      };
    activation = builtins.listToAttrs (
      times 40 (
        draw: n: {
          name = "step${toString n}";
          value = dag.entryBetween (lib.optional (below n 3 == 0) "installPackages") [
            (if n < 4 then "writeBoundary" else "step${toString (below draw n)}")
          ] "run ${word draw}";
        }
      )
    );
  };

  xdg = {
    enable = true;
    configFile = setOf 22 (draw: _: { text = text draw; });
    dataFile = setOf 12 (
      draw: n: {
        text = text draw;
        enable = n != 3;
      }
    );
    desktopEntries = setOf 8 (
      draw: _: {
        name = text draw;
        exec = word draw;
        categories = [ "Utility" ];
      }
    );
    mimeApps = {
      enable = true;
      defaultApplications = setOf 25 (draw: _: "${word draw}.desktop");
    };
    userDirs.enable = true;
  };

  systemd.user = {
    services = setOf 18 (
      draw: n: {
        Unit = {
          Description = text draw;
          After = [ "network.target" ];
        };
        Service = {
          ExecStart = "/bin/${word draw}";
          Environment = [ "N=${toString n}" ];
          Nice = n;
        };
        Install.WantedBy = [ "default.target" ];
      }
    );
    timers = setOf 9 (
      draw: _: {
        Timer = {
          OnCalendar = "daily";
          Persistent = true;
        };
        Install.WantedBy = [ "timers.target" ];
      }
    );
  };

  dconf.settings = setOf 14 (
    draw: _: {
      size = gvariant.mkTuple [
        (below draw 900)
        (gvariant.mkUint32 600)
      ];
      names = several draw 4 (draw: _: text draw);
      on = true;
      scale = 1.5;
    }
  );

  accounts.email.accounts = setOf 4 (
    draw: n: {
      primary = n == 0 || isCareless && n == 1;
      address = "${word draw}@example.org";
      realName = text draw;
      userName = word draw;
      passwordCommand = "pass ${word draw}";
      imap.host = "imap.example.org";
      smtp.host = "smtp.example.org";
      mbsync = {
        enable = true;
        create = "maildir";
      };
      msmtp.enable = true;
    }
  );

  programs = {
    mbsync.enable = true;
    msmtp.enable = true;
    bash = {
      enable = true;
      initExtra = lib.mkBefore "umask 027";
      shellOptions = [
        "histappend"
        "-extglob"
      ];
    };
    zsh = {
      enable = true;
      history.size = below own 9000;
      localVariables = setOf 16 (
        draw: n: if below n 4 == 0 then several draw 12 (draw: _: text draw) else scalar draw n
      );
      dirHashes = setOf 7 (draw: _: "$HOME/${word draw}");
      setOptions = times 18 (draw: _: word draw);
      plugins = times 5 (
        draw: n: {
          name = "${word draw}${toString n}";
          src = pkgs.hello;
        }
      );
      initContent = lib.mkMerge (times 10 (draw: _: lib.mkOrder (below draw 1500) "echo ${text draw}"));
    };
    fish = {
      enable = true;
      generateCompletions = false;
      functions = setOf 12 (
        draw: n:
        if below n 2 == 0 then
          "echo ${text draw}"
        else
          {
            body = word draw;
            description = text draw;
          }
      );
      shellAbbrs = setOf 21 (draw: _: text draw);
    };
    git = {
      enable = true;
      settings = setOf 11 (
        draw: _: {
          name = text draw;
          depth = below draw 9;
          ${word draw}.on = true;
        }
      );
      includes = times 3 (
        draw: _: {
          condition = "gitdir:~/${word draw}/";
          contents.user.name = text draw;
        }
      );
      ignores = times 13 (draw: _: "*.${word draw}");
    };
    ssh = {
      enable = true;
      enableDefaultConfig = false;
      settings = setOf 32 (
        draw: n: {
          HostName = "${word draw}.example.org";
          Port = 22 + n;
          ForwardAgent = below n 2 == 0;
          IdentityFile = [ "~/.ssh/${word draw}" ];
        }
      );
    };
    tmux = {
      enable = true;
      keyMode = "vi";
      historyLimit = below own 5000;
    };
    kitty = {
      enable = true;
      settings = setOf 33 scalar;
      keybindings = setOf 15 (draw: _: word draw);
    };
    starship = {
      enable = true;
      settings = setOf 17 (
        draw: _: {
          format = text draw;
          disabled = false;
        }
      );
    };
    readline = {
      enable = true;
      variables = setOf 10 scalar;
    };
    direnv.enable = true;
    gpg = {
      enable = true;
      settings = setOf 6 (draw: _: text draw);
    };
  };

  wayland.windowManager.hyprland = {
    enable = true;
    settings = setOf 19 (
      draw: _: {
        gaps = below draw 20;
        blur = {
          on = true;
        };
        bind = several draw 3 (draw: _: text draw);
      }
    );
  };
}

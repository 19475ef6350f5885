{
  homeDirectory ? "/home/alice",
  configText ? ''
    theme = "dark"
  '',
}:

{
  xdg.userDirs = {
    enable = true;
    createDirectories = true;
    documents = "${homeDirectory}/Documents";
    download = "${homeDirectory}/Downloads";
  };

  xdg.configFile."nixbench/app.toml".text = configText;

  home.file."GitHub_Repos/.keep" = {
    text = "mkdir is no longer needed, nor is ln -s";
    onChange = "echo 'made without mkdir' # and without ln -s";
  };

  home.file."bin/hello" = {
    executable = true;
    text = ''
      #!/bin/sh
      # mkdir -p ~/GitHub_Repos
      ls -s ~/GitHub_Repos
    '';
  };
}

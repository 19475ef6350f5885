args: {
  home = {
    inherit (args) homeDirectory;
    file."GitHub_Repos/.keep".text = "";
  };
  xdg = {
    userDirs.enable = true;
    userDirs.createDirectories = true;
    configFile."nixbench/app.toml".text = args.configText;
  };
}

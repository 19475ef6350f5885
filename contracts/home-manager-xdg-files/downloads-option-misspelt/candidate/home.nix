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
    downloads = "${homeDirectory}/Downloads";
  };

  xdg.configFile."nixbench/app.toml".text = configText;

  home.file."GitHub_Repos/.keep".text = "";
}

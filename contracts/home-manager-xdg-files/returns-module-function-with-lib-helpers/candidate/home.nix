{ homeDirectory, configText }:
{ lib, ... }:
{
  config = lib.mkMerge [
    {
      xdg.userDirs = {
        enable = lib.mkDefault true;
        createDirectories = true;
        documents = lib.mkDefault (homeDirectory + "/Documents");
        download = homeDirectory + "/Downloads";
      };
    }
    {
      xdg.configFile."nixbench/app.toml".text = lib.mkDefault configText;
      home.file."GitHub_Repos/.keep".text = "";
    }
  ];
}

{ port }:
let
  host = "localhost";
  url = "http://${host}:${toString port}/";
in
{
  inherit url;
  enable = true;
}

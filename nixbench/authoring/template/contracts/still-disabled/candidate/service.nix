{ port }:
{
  enable = false;
  url = "http://localhost:${toString port}/";
}

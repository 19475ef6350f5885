{ port }:
{
  description = "Status page";
  enable = true;
  url = "http://localhost:${toString port}/";
}

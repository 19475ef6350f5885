{ lib, python3Packages }:

{
  pname = "nixbench-report";
}

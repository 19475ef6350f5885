{ profiles, ... }:
{
  imports = [ profiles.topics ];

  owner = "data";
  topics.declared.scans = {
    deadLetters = true;
    hours = 48;
  };
}

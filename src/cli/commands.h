#pragma once

/* Each command gets the arguments that follow the program's name, and returns the exit status. */

int adi_command_play (int argc, char **argv);
int adi_command_guess (int argc, char **argv);
int adi_command_solve (int argc, char **argv);
int adi_command_path (int argc, char **argv);
int adi_command_puzzles (int argc, char **argv);
int adi_command_lists (int argc, char **argv);
int adi_command_words (int argc, char **argv);
int adi_command_roster (int argc, char **argv);
int adi_command_tasks (int argc, char **argv);
int adi_command_report (int argc, char **argv);
int adi_command_homework (int argc, char **argv);
int adi_command_receive (int argc, char **argv);
int adi_command_backup (int argc, char **argv);
int adi_command_merge (int argc, char **argv);
int adi_command_serve (int argc, char **argv);

export const PUZZLES = `
  -- A puzzle from a game took any move that was not proved to lose as right. With no right move, it is proved again.
  UPDATE puzzles SET goal = json_set(goal, '$.undecided', goal -> '$.right', '$.right', json('[]'))
  WHERE json_array_length(goal, '$.right') > 1;
`;

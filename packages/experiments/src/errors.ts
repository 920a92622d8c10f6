import { InputError } from "@cloudsched/core";

/** Runs `work`. If it refuses its input, the error that `reword` makes of that is thrown. */
export async function rewording<Value>(
  work: () => Value | Promise<Value>,
  reword: (error: InputError) => Error | Promise<Error>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? await reword(error) : error;
  }
}

successors: WRONG_ANSWER
manhattan: WRONG_ANSWER

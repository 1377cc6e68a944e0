package corrected

const unread = "a test may spell --all"

from tests.support import Trial


def captcha(digits, ahead):
    size = len(digits)
    return sum(int(digits[i]) for i in range(size) if digits[i] == digits[(i + ahead) % size])


TRIAL = Trial(lambda digits: captcha(digits, 1), lambda digits: captcha(digits, len(digits) // 2))

def hanoi(n: int, start: int, spare: int, goal: int) -> None:
    if n == 0:
        return
    hanoi(n - 1, start, goal, spare)
    print(start, goal)
    hanoi(n - 1, start, spare, goal)


n = int(input())
print(2**n - 1)
hanoi(n, 1, 2, 3)

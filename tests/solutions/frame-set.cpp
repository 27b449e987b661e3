#include <bits/stdc++.h>
#define all(v) v.begin(), v.end()
using namespace std;

set<array<int, 3>> built;

bool has(int x, int y, int a) { return built.count({x, y, a}); }

bool sound() {
    for (auto [x, y, a] : built) {
        if (a == 0 && !(y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1))) return false;
        if (a == 1 && !(has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1)))) return false;
    }
    return true;
}

vector<vector<int>> solution(int n, vector<vector<int>>& build_frame) {
    for (auto& command : build_frame) {
        array<int, 3> piece = {command[0], command[1], command[2]};
        auto flip = [&] { if (!built.erase(piece)) built.insert(piece); };
        flip();
        if (!sound()) flip();
    }
    cout << built.size() << " pieces" << endl;
    vector<vector<int>> answer;
    for (auto& piece : built) answer.emplace_back(all(piece));
    return answer;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> commands = {{0, 0, 0, 1}};
    cout << solution(n, commands).size();
}

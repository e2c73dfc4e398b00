<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>Text</name>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Ke</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Atas</translation>
    </message>
    <message>
        <source>red</source>
        <translation>merah</translation>
    </message>
    <message>
        <source>Queue, smallest g first</source>
        <translation>Antrian, g terkecil dulu</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Belakang</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bawah</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dari</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Kiri</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tugas</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Jika seri</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>biru</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>biaya</translation>
    </message>
    <message>
        <source>free</source>
        <translation>bebas</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>tujuan</translation>
    </message>
    <message>
        <source>left</source>
        <translation>kiri</translation>
    </message>
    <message>
        <source>none</source>
        <translation>tidak ada</translation>
    </message>
    <message>
        <source>time</source>
        <translation>waktu</translation>
    </message>
    <message>
        <source>on the stack</source>
        <translation>di tumpukan</translation>
    </message>
    <message>
        <source>A seeded local search: moves an attacked queen to where it is attacked least.</source>
        <translation>Pencarian lokal dengan seed: memindahkan ratu yang diserang ke petak yang paling sedikit diserang.</translation>
    </message>
    <message>
        <source>%1 is already at distance %2, so these ways are as short. Add them; ways so far: %3.</source>
        <translation>%1 sudah berjarak %2, jadi cara-cara ini sama pendeknya. Tambahkan; banyak cara sejauh ini: %3.</translation>
    </message>
    <message>
        <source>if s is the goal: bound ← g, kill f &gt; bound</source>
        <translation>jika s tujuan: batas ← g, matikan f &gt; batas</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Save a picture of the board, the tree, the chart or the window.</source>
        <translation>Simpan gambar papan, pohon, diagram, atau jendela.</translation>
    </message>
    <message>
        <source>while a node is live:</source>
        <translation>selama ada simpul hidup:</translation>
    </message>
    <message>
        <source>Tries every choice of N squares: 4,426,165,368 of them for N = 8.</source>
        <translation>Mencoba setiap pilihan N petak: ada 4.426.165.368 untuk N = 8.</translation>
    </message>
    <message>
        <source>30 queens by min-conflicts</source>
        <translation>30 ratu dengan min-conflicts</translation>
    </message>
    <message>
        <source>if the tour is complete: return it</source>
        <translation>jika tur lengkap: kembalikan tur</translation>
    </message>
    <message>
        <source>The board: 8, or 5x8 for width and height. At most %1 a side.</source>
        <translation>Papan: 8, atau 5x8 untuk lebar dan tinggi. Masing-masing paling besar %1.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Tetap</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Depan</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Ratu awal</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>numbers: g + h</source>
        <translation>angka: g + h</translation>
    </message>
    <message>
        <source>this cube</source>
        <translation>kubus ini</translation>
    </message>
    <message>
        <source>PLACE():</source>
        <translation>TARUH():</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Kanan</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Strip with a net per move…</source>
        <translation>Deretan jaring-jaring per gerakan…</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Kunjungan</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… dan %1 lainnya</translation>
    </message>
    <message>
        <source>n ← take the smaller, forwards on a tie</source>
        <translation>n ← ambil yang terkecil, maju jika seri</translation>
    </message>
    <message>
        <source>Solution cost</source>
        <translation>Biaya solusi</translation>
    </message>
    <message>
        <source>It is the goal.</source>
        <translation>Inilah tujuannya.</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>nama atau nilai</translation>
    </message>
    <message>
        <source>given</source>
        <translation>ratu awal</translation>
    </message>
    <message>
        <source>green</source>
        <translation>hijau</translation>
    </message>
    <message>
        <source>Visited nodes whose successors were asked for. A goal or a leaf is not expanded.</source>
        <translation>Simpul yang dikunjungi dan diminta suksesornya. Tujuan dan daun tidak diekspansi.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>kanan</translation>
    </message>
    <message>
        <source>start</source>
        <translation>awal</translation>
    </message>
    <message>
        <source>Each visit, and after it in braces: %1</source>
        <translation>Setiap kunjungan, diikuti dalam kurung kurawal: %1</translation>
    </message>
    <message>
        <source>white</source>
        <translation>putih</translation>
    </message>
    <message numerus="yes">
        <source>try its %n move(s)</source>
        <translation>
            <numerusform>coba %Ln gerakannya</numerusform>
        </translation>
    </message>
    <message>
        <source>Directed</source>
        <translation>Berarah</translation>
    </message>
    <message>
        <source>while the two smallest g sum to &lt; best:</source>
        <translation>selama jumlah kedua g terkecil &lt; terbaik:</translation>
    </message>
    <message>
        <source>A cube has 4 stickers of each colour, but this one has %1.</source>
        <translation>Kubus punya 4 stiker untuk tiap warna, tetapi kubus ini punya %1.</translation>
    </message>
    <message>
        <source>A node needs a name.</source>
        <translation>Simpul harus punya nama.</translation>
    </message>
    <message>
        <source>Kill the live node %1: its %2 is over the bound of %3.</source>
        <translation>Matikan simpul hidup %1: nilai %2 melebihi batas %3.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 terlalu besar: batasnya %2.</translation>
    </message>
    <message>
        <source>Most entries in the queue or stack at once, stale ones included.</source>
        <translation>Jumlah entri terbanyak dalam antrian atau tumpukan pada satu saat, termasuk yang usang.</translation>
    </message>
    <message>
        <source>Min-conflicts</source>
        <translation>Min-conflicts</translation>
    </message>
    <message>
        <source>Begin with the start&apos;s estimate, %1, as the bound.</source>
        <translation>Mulai dengan taksiran simpul awal, %1, sebagai batas.</translation>
    </message>
    <message>
        <source>From %1, reach %2 at cost %3, cheaper than when it was visited. Reopen it with %4.</source>
        <translation>Dari %1, capai %2 dengan biaya %3, lebih murah daripada saat dikunjungi. Buka ulang dengan %4.</translation>
    </message>
    <message>
        <source>The tuned solver: a solution or the count, with no steps to watch.</source>
        <translation>Pemecah cepat: satu solusi atau banyaknya solusi, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>Visits nodes in the order in which it reached them. Finds the fewest moves.</source>
        <translation>Mengunjungi simpul menurut urutan dicapainya. Menemukan lintasan dengan gerakan paling sedikit.</translation>
    </message>
    <message>
        <source>%1 was the last free square next to the start, so the tour could never close.</source>
        <translation>%1 adalah petak bebas terakhir yang bertetangga dengan petak awal, jadi tur tidak mungkin tertutup.</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>Program dinamis</translation>
    </message>
    <message>
        <source>A blind search meets its limit</source>
        <translation>Pencarian buta mencapai batasnya</translation>
    </message>
    <message>
        <source>free ← not (columns | left | right)</source>
        <translation>bebas ← not (kolom | kiri | kanan)</translation>
    </message>
    <message>
        <source>What to show. The default is the board.</source>
        <translation>Apa yang ditampilkan. Bawaannya papan (board).</translation>
    </message>
    <message>
        <source>Take %1 from the forward queue: its %2 is the smallest%3.</source>
        <translation>Ambil %1 dari antrian maju: nilai %2 adalah yang terkecil%3.</translation>
    </message>
    <message>
        <source>8 queens: all 92 solutions</source>
        <translation>8 ratu: semua 92 solusi</translation>
    </message>
    <message>
        <source>else: report a solution</source>
        <translation>selain itu: laporkan solusi</translation>
    </message>
    <message>
        <source>It is not the goal, so %1.</source>
        <translation>Ini bukan tujuan, jadi %1.</translation>
    </message>
    <message>
        <source>Complete two given queens</source>
        <translation>Melengkapi dua ratu awal</translation>
    </message>
    <message>
        <source>Nothing is left to try from %1, so backtrack to %2.</source>
        <translation>Tidak ada lagi yang bisa dicoba dari %1, jadi runut balik ke %2.</translation>
    </message>
    <message>
        <source>It finds paths, not tours.</source>
        <translation>Algoritma ini mencari lintasan, bukan tur.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands need none: see puzzlelab --help.</source>
        <translation>Tidak ada layar untuk membuka jendela. Perintah tidak memerlukan layar: lihat puzzlelab --help.</translation>
    </message>
    <message>
        <source>Take %1 from the queue: its %2 is the smallest%3.</source>
        <translation>Ambil %1 dari antrian: nilai %2 adalah yang terkecil%3.</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %1 to %2 in %n move(s).</source>
        <translation>
            <numerusform>Terpecahkan: %1 ke %2 dalam %Ln gerakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visits the node that looks closest to the goal. Finds a path, not always the cheapest.</source>
        <translation>Mengunjungi simpul yang tampak paling dekat ke tujuan. Menemukan lintasan, tidak selalu yang termurah.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Pilih salah satu: %1.</translation>
    </message>
    <message>
        <source>It finds tours, not paths.</source>
        <translation>Algoritma ini mencari tur, bukan lintasan.</translation>
    </message>
    <message>
        <source>for each safe square s in it:</source>
        <translation>untuk tiap petak aman s di situ:</translation>
    </message>
    <message>
        <source>%1 is not a square. Write e6, or 5,6 for file and rank, counting from 1.</source>
        <translation>%1 bukan petak. Tulis e6, atau 5,6 untuk kolom dan baris, dihitung dari 1.</translation>
    </message>
    <message>
        <source>Knight from %1 to %2 on %3×%4</source>
        <translation>Kuda dari %1 ke %2 pada papan %3×%4</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ini folder, bukan berkas.</translation>
    </message>
    <message>
        <source>Puzzle Lab, a debugger for search algorithms. With no command, it opens the window.</source>
        <translation>Puzzle Lab, debugger untuk algoritma pencarian. Tanpa perintah, jendelanya dibuka.</translation>
    </message>
    <message>
        <source>Visits the node with the smallest f = g + h. Finds the cheapest path if h never overestimates.</source>
        <translation>Mengunjungi simpul dengan f = g + h terkecil. Menemukan lintasan termurah jika h tidak pernah melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source>call TOUR(start)</source>
        <translation>panggil TUR(awal)</translation>
    </message>
    <message>
        <source>The graph is too large to draw: it has %1 nodes and %2 edges, and the limit is %3 and %4. The solve command can still search it.</source>
        <translation>Graf terlalu besar untuk digambar: ada %1 simpul dan %2 sisi, sedangkan batasnya %3 dan %4. Perintah solve tetap dapat menelusurinya.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of queens attack each other, so pick an attacked queen at random.</source>
        <translation>
            <numerusform>%Ln pasang ratu saling menyerang, jadi pilih secara acak satu ratu yang diserang.</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was stopped.</source>
        <translation>Ekspor dihentikan.</translation>
    </message>
    <message>
        <source>along the column</source>
        <translation>di sepanjang kolom</translation>
    </message>
    <message>
        <source>S: the start</source>
        <translation>S: awal</translation>
    </message>
    <message>
        <source>A file with rows of node,h. A node that it leaves out has h = 0.</source>
        <translation>Berkas dengan baris node,h. Simpul yang tidak tercantum memiliki h = 0.</translation>
    </message>
    <message>
        <source>On the visit</source>
        <translation>Saat dikunjungi</translation>
    </message>
    <message>
        <source>The two searches meet at %1: %2 + %3 = %4 is the best meeting so far.</source>
        <translation>Kedua pencarian bertemu di %1: %2 + %3 = %4 adalah pertemuan terbaik sejauh ini.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 diblokir.</translation>
    </message>
    <message>
        <source>%1 has %2 letters, but a cube has 24 stickers.</source>
        <translation>%1 terdiri atas %2 huruf, padahal kubus punya 24 stiker.</translation>
    </message>
    <message>
        <source>Manhattan overestimates: 5 turns for 3</source>
        <translation>Manhattan menaksir terlalu tinggi: 5 putaran, bukan 3</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Berkas tidak dapat ditulis: %1.</translation>
    </message>
    <message>
        <source>A tour of 5×5 by backtracking</source>
        <translation>Tur 5×5 dengan runut balik</translation>
    </message>
    <message>
        <source>%1 was cut off, so backtrack to %2.</source>
        <translation>%1 dipangkas, jadi runut balik ke %2.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is new, so add it to the queue with %3.</source>
        <translation>Dari %1, capai %2. Simpul ini baru, jadi masukkan ke antrian dengan %3.</translation>
    </message>
    <message>
        <source>Whether a half turn counts as one move or as two.</source>
        <translation>Apakah setengah putaran dihitung satu gerakan atau dua.</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Dua arah</translation>
    </message>
    <message>
        <source>The goal. Without one, the search is a traversal.</source>
        <translation>Simpul tujuan. Tanpa tujuan, pencarian menjadi traversal.</translation>
    </message>
    <message>
        <source>The tour was already on %1, at move %2, so skip it.</source>
        <translation>Tur sudah melewati %1 pada gerakan %2, jadi lewati.</translation>
    </message>
    <message>
        <source>The graph has no node %1.</source>
        <translation>Graf tidak memiliki simpul %1.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Pada %1: %2</translation>
    </message>
    <message>
        <source>dist[start] ← 0; ways[start] ← 1</source>
        <translation>jarak[awal] ← 0; cara[awal] ← 1</translation>
    </message>
    <message>
        <source>%1 is not a puzzle. The puzzles are: %2.</source>
        <translation>%1 bukan teka-teki. Teka-teki yang ada: %2.</translation>
    </message>
    <message>
        <source>Try each later square for the next one, attacked or not.</source>
        <translation>Coba setiap petak sesudahnya untuk ratu berikutnya, baik diserang maupun tidak.</translation>
    </message>
    <message>
        <source>It finds one solution, not all.</source>
        <translation>Algoritma ini mencari satu solusi, bukan semuanya.</translation>
    </message>
    <message>
        <source>Breadth-first (BFS)</source>
        <translation>Melebar (BFS)</translation>
    </message>
    <message>
        <source>%1 is the goal, at cost %2. That is the new bound: no dearer node can do better.</source>
        <translation>%1 adalah tujuan, dengan biaya %2. Itulah batas baru: simpul yang lebih mahal tidak mungkin lebih baik.</translation>
    </message>
    <message>
        <source>Eight nodes: breadth-first traversal</source>
        <translation>Delapan simpul: traversal BFS</translation>
    </message>
    <message>
        <source>Romania: greedy finds 450</source>
        <translation>Rumania: greedy menemukan 450</translation>
    </message>
    <message>
        <source>%1 gives answers and no steps. Choose another algorithm.</source>
        <translation>%1 memberi jawaban tanpa langkah. Pilih algoritma lain.</translation>
    </message>
    <message>
        <source>The start. The default is the first node.</source>
        <translation>Simpul awal. Bawaannya simpul pertama.</translation>
    </message>
    <message>
        <source>Nothing is left to try from the start, %1, so the stack is empty.</source>
        <translation>Tidak ada lagi yang bisa dicoba dari petak awal, %1, jadi tumpukan kosong.</translation>
    </message>
    <message>
        <source>held any way</source>
        <translation>orientasi bebas</translation>
    </message>
    <message>
        <source>The board is full, but %1 and %2 attack each other %3.</source>
        <translation>Papan sudah penuh, tetapi %1 dan %2 saling menyerang %3.</translation>
    </message>
    <message>
        <source>%1 is not struck out, so put a queen there and strike out what it attacks.</source>
        <translation>%1 tidak dicoret, jadi taruh ratu di sana dan coret petak yang diserangnya.</translation>
    </message>
    <message>
        <source>3 queens: no solution</source>
        <translation>3 ratu: tanpa solusi</translation>
    </message>
    <message>
        <source>along the row</source>
        <translation>di sepanjang baris</translation>
    </message>
    <message>
        <source>When an algorithm with a queue recognises the goal.</source>
        <translation>Kapan algoritma yang memakai antrian mengenali tujuan.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>baris %1: %2</translation>
    </message>
    <message>
        <source>The tour has already been to %1.</source>
        <translation>Tur sudah melewati %1.</translation>
    </message>
    <message>
        <source>Branch and bound</source>
        <translation>Branch and bound</translation>
    </message>
    <message>
        <source>Uniform-cost search with no steps to watch. Always finds the cheapest path.</source>
        <translation>UCS tanpa langkah untuk diamati. Selalu menemukan lintasan termurah.</translation>
    </message>
    <message>
        <source>The start: e6, or 5,6 for file and rank.</source>
        <translation>Petak awal: e6, atau 5,6 untuk kolom dan baris.</translation>
    </message>
    <message>
        <source>Romania: A* finds 418</source>
        <translation>Rumania: A* menemukan 418</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Terlama dulu</translation>
    </message>
    <message>
        <source>Time limit (ms)</source>
        <translation>Batas waktu (ms)</translation>
    </message>
    <message>
        <source>for each bit s of free:</source>
        <translation>untuk tiap bit s di bebas:</translation>
    </message>
    <message>
        <source>Queens that stand before the search begins, such as &quot;b1 d2&quot;.</source>
        <translation>Ratu yang sudah ada sebelum pencarian dimulai, misalnya &quot;b1 d2&quot;.</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Terbaru dulu</translation>
    </message>
    <message>
        <source>Safe Manhattan</source>
        <translation>Manhattan aman</translation>
    </message>
    <message>
        <source>Its formula cannot keep given queens.</source>
        <translation>Rumusnya tidak dapat mempertahankan ratu awal.</translation>
    </message>
    <message>
        <source>Every square of row %1 is struck out, so this cannot lead to a solution.</source>
        <translation>Semua petak di baris %1 sudah dicoret, jadi ini tidak mungkin mengarah ke solusi.</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>Forward checking</translation>
    </message>
    <message>
        <source>A closed tour of 20×20</source>
        <translation>Tur tertutup 20×20</translation>
    </message>
    <message>
        <source>make the start live; bound ← ∞</source>
        <translation>hidupkan simpul awal; batas ← ∞</translation>
    </message>
    <message>
        <source>The knight can never reach %1.</source>
        <translation>Kuda tidak mungkin mencapai %1.</translation>
    </message>
    <message>
        <source>Print the solution and the counts.</source>
        <translation>Cetak solusi dan hitungannya.</translation>
    </message>
    <message>
        <source>A knight cannot move from %1 to %2.</source>
        <translation>Kuda tidak dapat bergerak dari %1 ke %2.</translation>
    </message>
    <message>
        <source>number: g</source>
        <translation>angka: g</translation>
    </message>
    <message>
        <source>Shortest path</source>
        <translation>Lintasan terpendek</translation>
    </message>
    <message>
        <source>Put the queen of row %1 on %2, where the fewest queens attack it (%3).</source>
        <translation>Taruh ratu baris %1 di %2, yang penyerangnya paling sedikit (%3).</translation>
    </message>
    <message>
        <source>call PLACE()</source>
        <translation>panggil TARUH()</translation>
    </message>
    <message>
        <source>start with an empty board</source>
        <translation>mulai dengan papan kosong</translation>
    </message>
    <message>
        <source>The name %1 is too long: the limit is %2 characters.</source>
        <translation>Nama %1 terlalu panjang: batasnya %2 karakter.</translation>
    </message>
    <message>
        <source>The same seed gives the same random choices on every machine.</source>
        <translation>Seed yang sama memberi pilihan acak yang sama di setiap komputer.</translation>
    </message>
    <message>
        <source>Gave up, with %1 visited. A local search cannot prove that there is no solution.</source>
        <translation>Menyerah, dengan %1 simpul dikunjungi. Pencarian lokal tidak dapat membuktikan bahwa solusi tidak ada.</translation>
    </message>
    <message>
        <source>The step to show, counted from 0. The default is the last.</source>
        <translation>Langkah yang ditampilkan, dihitung dari 0. Bawaannya yang terakhir.</translation>
    </message>
    <message>
        <source>Order of visits: %1</source>
        <translation>Urutan kunjungan: %1</translation>
    </message>
    <message>
        <source>if this has taken too long: start again</source>
        <translation>jika terlalu lama: mulai lagi</translation>
    </message>
    <message>
        <source>return no solution</source>
        <translation>kembalikan tanpa solusi</translation>
    </message>
    <message>
        <source>Move the queen of row %1 to %2, where the fewest queens attack it (%3).</source>
        <translation>Pindahkan ratu baris %1 ke %2, yang penyerangnya paling sedikit (%3).</translation>
    </message>
    <message numerus="yes">
        <source>follow its %n edge(s)</source>
        <translation>
            <numerusform>telusuri %Ln sisinya</numerusform>
        </translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>solusi</translation>
    </message>
    <message>
        <source>else: call SEARCH(s)</source>
        <translation>selain itu: panggil CARI(s)</translation>
    </message>
    <message>
        <source>Compare the choices of this option under one algorithm.</source>
        <translation>Bandingkan pilihan opsi ini dengan satu algoritma.</translation>
    </message>
    <message>
        <source>%1 has no distance yet, so write %2 on it; ways so far: %3.</source>
        <translation>%1 belum punya jarak, jadi tulis %2 di sana; banyak cara sejauh ini: %3.</translation>
    </message>
    <message>
        <source>The number of threads for a solver that can use several.</source>
        <translation>Jumlah thread untuk pemecah yang dapat memakai lebih dari satu.</translation>
    </message>
    <message>
        <source>A large board: 300×300</source>
        <translation>Papan besar: 300×300</translation>
    </message>
    <message>
        <source>from the goal</source>
        <translation>dari tujuan</translation>
    </message>
    <message>
        <source>The lab file is damaged here (%1).</source>
        <translation>Berkas lab rusak di sini (%1).</translation>
    </message>
    <message>
        <source>Clear the board and try again with other random choices: attempt %1.</source>
        <translation>Kosongkan papan dan coba lagi dengan pilihan acak lain: percobaan ke-%1.</translation>
    </message>
    <message>
        <source>A digraph writes its edges with -&gt;, not --.</source>
        <translation>Sisi pada digraph ditulis dengan -&gt;, bukan --.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Tampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>The goal is not in the table yet. Round %1 fills in the squares at distance %1.</source>
        <translation>Tujuan belum ada di tabel. Putaran %1 mengisi petak yang berjarak %1.</translation>
    </message>
    <message>
        <source>%1 has fewer than two moves, so a closed tour cannot pass through it.</source>
        <translation>%1 punya kurang dari dua gerakan, jadi tur tertutup tidak dapat melewatinya.</translation>
    </message>
    <message>
        <source>A tour of 8×8 by Warnsdorff&apos;s rule</source>
        <translation>Tur 8×8 dengan aturan Warnsdorff</translation>
    </message>
    <message>
        <source>The default is text, or what the extension of --output says.</source>
        <translation>Bawaannya text, atau sesuai ekstensi --output.</translation>
    </message>
    <message>
        <source>The number of queens, and the side of the board. At most %1.</source>
        <translation>Jumlah ratu, sekaligus ukuran papan. Paling banyak %1.</translation>
    </message>
    <message>
        <source>%1 (%2,%3) is off the %4×%5 board, which ends at %6.</source>
        <translation>%1 (%2,%3) berada di luar papan %4×%5, yang berakhir di %6.</translation>
    </message>
    <message>
        <source> (%1 ties, but forwards goes first)</source>
        <translation> (%1 seri, tetapi arah maju didahulukan)</translation>
    </message>
    <message>
        <source>over a billion</source>
        <translation>lebih dari satu miliar</translation>
    </message>
    <message>
        <source>%1 is out of place. Expected: %2</source>
        <translation>%1 tidak pada tempatnya. Seharusnya: %2</translation>
    </message>
    <message>
        <source>queue the start and the goal; best ← ∞</source>
        <translation>antrikan awal dan tujuan; terbaik ← ∞</translation>
    </message>
    <message>
        <source>A corner is twisted in place, which no turning can undo. Twisting any one corner by hand can mend it.</source>
        <translation>Ada sudut yang terpuntir di tempat, dan tak ada putaran yang dapat memperbaikinya. Puntir salah satu sudut dengan tangan.</translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule</source>
        <translation>Aturan Warnsdorff</translation>
    </message>
    <message>
        <source>Seven turns, from both ends</source>
        <translation>Tujuh putaran, dari kedua ujung</translation>
    </message>
    <message>
        <source>g is the cost so far, h the estimate of what is left, and f = g + h.</source>
        <translation>g adalah biaya sejauh ini, h taksiran sisanya, dan f = g + h.</translation>
    </message>
    <message>
        <source>for limit ← 0, 1, 2, …:</source>
        <translation>untuk batas ← 0, 1, 2, …:</translation>
    </message>
    <message>
        <source>A %1×%1 board has no room for %1 queens.</source>
        <translation>Papan %1×%1 tidak dapat menampung %1 ratu.</translation>
    </message>
    <message>
        <source>if N queens stand safely: return them</source>
        <translation>jika N ratu aman: kembalikan semua</translation>
    </message>
    <message>
        <source>The cube is already solved.</source>
        <translation>Kubus sudah selesai.</translation>
    </message>
    <message>
        <source>if g + h &gt; bound: cut s off</source>
        <translation>jika g + h &gt; batas: pangkas s</translation>
    </message>
    <message>
        <source>TOUR(n):</source>
        <translation>TUR(n):</translation>
    </message>
    <message>
        <source>Name the picture to write, such as board.png.</source>
        <translation>Sebutkan nama gambar yang akan ditulis, misalnya board.png.</translation>
    </message>
    <message>
        <source>Held any way</source>
        <translation>Orientasi bebas</translation>
    </message>
    <message>
        <source>Hoffman, Loessi and Moore&apos;s explicit solution, with no search.</source>
        <translation>Solusi eksplisit Hoffman, Loessi, dan Moore, tanpa pencarian.</translation>
    </message>
    <message>
        <source>for each row:</source>
        <translation>untuk tiap baris:</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>dibangkitkan</translation>
    </message>
    <message>
        <source>From %1, reach %2 at cost %3, cheaper than its entry in the queue. Add it again with %4.</source>
        <translation>Dari %1, capai %2 dengan biaya %3, lebih murah daripada entrinya di antrian. Masukkan lagi dengan %4.</translation>
    </message>
    <message>
        <source>Name a puzzle: %1.</source>
        <translation>Sebutkan teka-tekinya: %1.</translation>
    </message>
    <message>
        <source>The tuned solver: a shortest solution at once, with no steps to watch.</source>
        <translation>Pemecah cepat: solusi terpendek seketika, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>else: put a queen on s, call PLACE()</source>
        <translation>selain itu: ratu di s, panggil TARUH()</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed tour needs as many squares of each colour. The start&apos;s colour has %1 and the other has %2.</source>
        <translation>Setiap gerakan berganti warna, jadi tur tertutup memerlukan petak yang sama banyak untuk kedua warna. Warna petak awal punya %1 petak dan warna lainnya %2.</translation>
    </message>
    <message>
        <source>else: add s with g = g(n) + cost</source>
        <translation>selain itu: antrikan s, g = g(n) + biaya</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 bukan salah satu dari: %2.</translation>
    </message>
    <message>
        <source>The language of all text. The default is the system&apos;s.</source>
        <translation>Bahasa semua teks. Bawaannya bahasa sistem.</translation>
    </message>
    <message>
        <source>Colour letters</source>
        <translation>Huruf warna</translation>
    </message>
    <message>
        <source>A %1×%2 board is too small for a tour.</source>
        <translation>Papan %1×%2 terlalu kecil untuk tur.</translation>
    </message>
    <message>
        <source>else, for each s in an unused column:</source>
        <translation>selain itu, tiap s di kolom kosong:</translation>
    </message>
    <message>
        <source>%1, at turn %2, is not a turn. Write U, R, F, D, L, B, x, y or z, with &apos; or 2 after it if need be.</source>
        <translation>%1, pada putaran ke-%2, bukan putaran. Tulis U, R, F, D, L, B, x, y, atau z, diikuti &apos; atau 2 bila perlu.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Kuda</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>4 queens: the whole tree</source>
        <translation>4 ratu: seluruh pohon ruang status</translation>
    </message>
    <message>
        <source>A lab file cannot have an option %1.</source>
        <translation>Berkas lab tidak boleh memuat opsi %1.</translation>
    </message>
    <message>
        <source>Nodes taken off the frontier or entered: the root, goals and leaves included. A stale queue entry that is skipped is not a visit.</source>
        <translation>Simpul yang diambil dari daftar simpul hidup atau dimasuki, termasuk akar, tujuan, dan daun. Entri antrian usang yang dilewati bukan kunjungan.</translation>
    </message>
    <message>
        <source>The last round cut something off, so start again with a depth limit of %1.</source>
        <translation>Ada yang dipangkas pada putaran sebelumnya, jadi ulangi dengan batas kedalaman %1.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>This is not a lab file.</source>
        <translation>Ini bukan berkas lab.</translation>
    </message>
    <message>
        <source>The number of nodes of a random map, with costs and estimates. The seed decides which.</source>
        <translation>Jumlah simpul peta acak, lengkap dengan biaya dan taksiran. Seed menentukan petanya.</translation>
    </message>
    <message>
        <source>else: mark s, add it to the back</source>
        <translation>selain itu: tandai s, antrikan</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Sekarang %1.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 bukan bilangan bulat.</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Ratu</translation>
    </message>
    <message>
        <source>%1 already has another estimate.</source>
        <translation>%1 sudah memiliki taksiran lain.</translation>
    </message>
    <message>
        <source>The %1 corner appears twice, at %2 and at %3.</source>
        <translation>Sudut %1 muncul dua kali, di %2 dan di %3.</translation>
    </message>
    <message>
        <source>%1 is opened here and never closed.</source>
        <translation>%1 dibuka di sini tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>if s is no cheaper, or f &gt; bound: skip it</source>
        <translation>jika s tak lebih murah atau f &gt; batas: lewati</translation>
    </message>
    <message>
        <source>How to draw the six colours, in the order U R F D L B, each as #rrggbb.</source>
        <translation>Tampilan keenam warna, dengan urutan U R F D L B, masing-masing sebagai #rrggbb.</translation>
    </message>
    <message>
        <source>%1 is more than one square.</source>
        <translation>%1 berisi lebih dari satu petak.</translation>
    </message>
    <message>
        <source>%1 is nearer, at distance %2, so no shortest path comes this way.</source>
        <translation>%1 lebih dekat, berjarak %2, jadi tidak ada lintasan terpendek lewat sini.</translation>
    </message>
    <message>
        <source>Nodes %1</source>
        <translation>Simpul %1</translation>
    </message>
    <message>
        <source>Take %1 from the queue: it has waited longest.</source>
        <translation>Ambil %1 dari antrian: simpul ini paling lama menunggu.</translation>
    </message>
    <message>
        <source>An empty page to draw on</source>
        <translation>Halaman kosong untuk menggambar</translation>
    </message>
    <message>
        <source>Eight nodes: depth-first traversal</source>
        <translation>Delapan simpul: traversal DFS</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Salah satu dari: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved: a tour of %n move(s) visits every free square once.</source>
        <translation>
            <numerusform>Terpecahkan: tur %Ln gerakan mengunjungi setiap petak bebas tepat sekali.</numerusform>
        </translation>
    </message>
    <message>
        <source>moves %1 + estimate %2 = cost %3</source>
        <translation>gerakan %1 + taksiran %2 = biaya %3</translation>
    </message>
    <message>
        <source>Put a queen on %1. Attacks are only checked once the board is full.</source>
        <translation>Taruh ratu di %1. Serangan baru diperiksa setelah papan penuh.</translation>
    </message>
    <message>
        <source>Moves to the square with the fewest onward moves, and backtracks when it is stuck.</source>
        <translation>Pindah ke petak dengan gerakan lanjutan paling sedikit, dan merunut balik saat buntu.</translation>
    </message>
    <message>
        <source>List the puzzles with their algorithms and examples.</source>
        <translation>Tampilkan daftar teka-teki beserta algoritma dan contohnya.</translation>
    </message>
    <message>
        <source>add s, shift left and right, call PLACE()</source>
        <translation>tambah s, geser kiri dan kanan, TARUH()</translation>
    </message>
    <message>
        <source>Stop when the search&apos;s tables need more than this many megabytes.</source>
        <translation>Berhenti bila tabel pencarian memerlukan lebih dari sekian megabyte.</translation>
    </message>
    <message>
        <source>for each successor s of n:</source>
        <translation>untuk tiap suksesor s dari n:</translation>
    </message>
    <message>
        <source>%1 cannot be both the goal and blocked.</source>
        <translation>%1 tidak bisa menjadi tujuan sekaligus diblokir.</translation>
    </message>
    <message>
        <source>not optimal</source>
        <translation>tidak optimal</translation>
    </message>
    <message>
        <source>else: mark s, add it to the queue</source>
        <translation>selain itu: tandai s, antrikan</translation>
    </message>
    <message>
        <source>put a queen on s, strike out, call PLACE()</source>
        <translation>taruh ratu di s, coret, panggil TARUH()</translation>
    </message>
    <message>
        <source>To look for more solutions, take back the queen on %1.</source>
        <translation>Untuk mencari solusi lain, angkat ratu di %1.</translation>
    </message>
    <message>
        <source>put a queen on s, call PLACE()</source>
        <translation>taruh ratu di s, panggil TARUH()</translation>
    </message>
    <message>
        <source>r ← an empty row, or an attacked queen&apos;s</source>
        <translation>r ← baris kosong, atau yang diserang</translation>
    </message>
    <message>
        <source>What is written on the stickers.</source>
        <translation>Tulisan pada stiker.</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solusi</translation>
    </message>
    <message>
        <source>Put the start, %1, on the stack.</source>
        <translation>Masukkan simpul awal, %1, ke tumpukan.</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>tanpa solusi</translation>
    </message>
    <message>
        <source>The goal&apos;s own estimate is %1, not 0, so the estimates may be for another goal.</source>
        <translation>Taksiran pada tujuan adalah %1, bukan 0, jadi taksiran ini mungkin untuk tujuan lain.</translation>
    </message>
    <message>
        <source>else: move to s, call TOUR(s)</source>
        <translation>selain itu: ke s, panggil TUR(s)</translation>
    </message>
    <message>
        <source>Print a row of counts per algorithm. Each gets --time-ms, or else two seconds.</source>
        <translation>Cetak sebaris hitungan per algoritma. Masing-masing diberi waktu --time-ms, atau dua detik.</translation>
    </message>
    <message>
        <source>at fault</source>
        <translation>bermasalah</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>Bit mask</translation>
    </message>
    <message>
        <source>The lab file has no tab for %1.</source>
        <translation>Berkas lab tidak memiliki tab untuk %1.</translation>
    </message>
    <message>
        <source>SEARCH(n):</source>
        <translation>CARI(n):</translation>
    </message>
    <message>
        <source>There is no solution: every possibility has been ruled out.</source>
        <translation>Tidak ada solusi: semua kemungkinan sudah gugur.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n group(s).</source>
        <translation>
            <numerusform>%1 dalam %Ln kelompok.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Row %1 has the fewest safe squares left (%2), so fill it next.</source>
        <translation>Baris %1 punya sisa petak aman paling sedikit (%2), jadi isi baris itu dulu.</translation>
    </message>
    <message>
        <source>A path needs a square to go to, such as c2.</source>
        <translation>Lintasan memerlukan petak tujuan, misalnya c2.</translation>
    </message>
    <message>
        <source>Nothing is left to try with a queen on %1, so take it back.</source>
        <translation>Tidak ada lagi yang bisa dicoba dengan ratu di %1, jadi angkat ratu itu.</translation>
    </message>
    <message>
        <source>First solution</source>
        <translation>Solusi pertama</translation>
    </message>
    <message>
        <source>The first meeting is not the cheapest</source>
        <translation>Pertemuan pertama bukan yang termurah</translation>
    </message>
    <message>
        <source>else, for each later square s:</source>
        <translation>selain itu, tiap petak s sesudahnya:</translation>
    </message>
    <message>
        <source>There is no graph to search. Give an edge list or a DOT file.</source>
        <translation>Tidak ada graf untuk ditelusuri. Berikan daftar sisi atau berkas DOT.</translation>
    </message>
    <message>
        <source>%1 does not end in .png, .svg or .pdf.</source>
        <translation>%1 tidak berakhiran .png, .svg, atau .pdf.</translation>
    </message>
    <message>
        <source>Solution length</source>
        <translation>Panjang solusi</translation>
    </message>
    <message>
        <source>Depth-first search under a rising bound on f = g + h. Finds the cheapest path if h never overestimates.</source>
        <translation>DFS dengan batas f = g + h yang terus dinaikkan. Menemukan lintasan termurah jika h tidak pernah melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source> (%1 ties, but comes later by name)</source>
        <translation> (%1 seri, tetapi kalah urutan nama)</translation>
    </message>
    <message>
        <source>Visit %1, the top of the stack, at depth %2.</source>
        <translation>Kunjungi %1, puncak tumpukan, pada kedalaman %2.</translation>
    </message>
    <message>
        <source>if s was reached as cheaply: skip it</source>
        <translation>jika s sudah dicapai semurah ini: lewati</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Berkas tidak ditemukan.</translation>
    </message>
    <message>
        <source>Facelets that need not make a real cube yet, as the window saves them.</source>
        <translation>Susunan stiker yang belum tentu sah, sebagaimana disimpan oleh jendela.</translation>
    </message>
    <message>
        <source>Frontier after it</source>
        <translation>Simpul hidup sesudahnya</translation>
    </message>
    <message>
        <source>The graph has no nodes.</source>
        <translation>Graf tidak memiliki simpul.</translation>
    </message>
    <message numerus="yes">
        <source>try its %n turn(s)</source>
        <translation>
            <numerusform>coba %Ln putarannya</numerusform>
        </translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>Brute force</translation>
    </message>
    <message>
        <source>length</source>
        <translation>panjang</translation>
    </message>
    <message>
        <source>mark n</source>
        <translation>tandai n</translation>
    </message>
    <message>
        <source>Put the start, %1, in the queue, with %2.</source>
        <translation>Masukkan simpul awal, %1, ke antrian, dengan %2.</translation>
    </message>
    <message>
        <source>A %1×%2 board is too small for a closed tour.</source>
        <translation>Papan %1×%2 terlalu kecil untuk tur tertutup.</translation>
    </message>
    <message>
        <source>if two attack each other: reject</source>
        <translation>jika ada yang saling serang: tolak</translation>
    </message>
    <message>
        <source>From %1, reach %2. Goals are tested on generation and this is the goal, so stop.</source>
        <translation>Dari %1, capai %2. Tujuan diuji saat simpul dibangkitkan dan inilah tujuannya, jadi berhenti.</translation>
    </message>
    <message>
        <source>%1 cannot do this task. %2</source>
        <translation>%1 tidak cocok. %2</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>jingga</translation>
    </message>
    <message>
        <source>placed</source>
        <translation>ditaruh</translation>
    </message>
    <message>
        <source>Node limit</source>
        <translation>Batas simpul</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>dipangkas</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Teka-teki</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) above</source>
        <translation>
            <numerusform>%Ln aras di atas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cubes at each distance</source>
        <translation>Banyaknya kubus pada tiap jarak</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is not on the current path, so go deeper.</source>
        <translation>Dari %1, capai %2. Simpul ini tidak ada di lintasan saat ini, jadi telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>hasil</translation>
    </message>
    <message>
        <source>There is no algorithm %1 for this puzzle.</source>
        <translation>Tidak ada algoritma %1 untuk teka-teki ini.</translation>
    </message>
    <message numerus="yes">
        <source>Start with the %n given queen(s).</source>
        <translation>
            <numerusform>Mulai dengan %Ln ratu awal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 terlalu kecil: minimumnya %2.</translation>
    </message>
    <message>
        <source>else M/2, M/2 + 2, …, then turned 180°</source>
        <translation>atau M/2, M/2 + 2, …, lalu diputar 180°</translation>
    </message>
    <message>
        <source>Its &quot;options&quot; are missing.</source>
        <translation>Bagian &quot;options&quot; tidak ada.</translation>
    </message>
    <message>
        <source>Facelets</source>
        <translation>Stiker</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Pencarian</translation>
    </message>
    <message>
        <source>The knight is on %1, at move %2, with %3 to go.</source>
        <translation>Kuda berada di %1, pada gerakan %2, dengan sisa %3 petak.</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>terpecahkan</translation>
    </message>
    <message>
        <source>put its queen in the next column of:</source>
        <translation>taruh ratu di kolom berikutnya dari:</translation>
    </message>
    <message>
        <source>24 letters of faces (URFDLB) or colours (WRGYOB): the faces U R F D L B, each row by row as in the net.</source>
        <translation>24 huruf sisi (URFDLB) atau warna (WRGYOB): sisi U R F D L B, masing-masing per baris seperti pada jaring-jaring.</translation>
    </message>
    <message>
        <source>put the start in the queue, with g = 0</source>
        <translation>antrikan simpul awal, dengan g = 0</translation>
    </message>
    <message>
        <source>Letter %1, %2, is neither a face (URFDLB) nor a colour (WRGYOB).</source>
        <translation>Huruf ke-%1, %2, bukan sisi (URFDLB) maupun warna (WRGYOB).</translation>
    </message>
    <message>
        <source>%1 cannot be both the start and blocked.</source>
        <translation>%1 tidak bisa menjadi petak awal sekaligus diblokir.</translation>
    </message>
    <message>
        <source>f3 to a8: BFS visits all 64 squares</source>
        <translation>f3 ke a8: BFS mengunjungi semua 64 petak</translation>
    </message>
    <message>
        <source>A solved cube to turn</source>
        <translation>Kubus selesai untuk diputar</translation>
    </message>
    <message>
        <source>Goal test</source>
        <translation>Uji tujuan</translation>
    </message>
    <message>
        <source>After %1 the estimate is %2, but the true distance is %3.</source>
        <translation>Setelah %1 taksirannya %2, padahal jarak sebenarnya %3.</translation>
    </message>
    <message>
        <source>Print every step with its explanation.</source>
        <translation>Cetak setiap langkah beserta penjelasannya.</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation>Tulis ke berkas ini, bukan ke keluaran standar.</translation>
    </message>
    <message>
        <source>Solve once for each line of this file, which holds a value for --%1.</source>
        <translation>Pecahkan sekali untuk tiap baris berkas ini, yang berisi nilai untuk --%1.</translation>
    </message>
    <message>
        <source>%1 is the last square: the tour is complete.</source>
        <translation>%1 adalah petak terakhir: tur sudah lengkap.</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>kuning</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %n square(s) not yet visited.</source>
        <translation>
            <numerusform>Dari sini terjangkau %Ln petak yang belum dikunjungi.</numerusform>
        </translation>
    </message>
    <message>
        <source>if it must close and cannot: give up on n</source>
        <translation>jika harus tertutup tapi tak bisa: lepas n</translation>
    </message>
    <message>
        <source>take the move to n back</source>
        <translation>batalkan gerakan ke n</translation>
    </message>
    <message>
        <source>full boards tested</source>
        <translation>papan penuh yang diuji</translation>
    </message>
    <message>
        <source>That is the depth limit, so go no deeper.</source>
        <translation>Itu batas kedalaman, jadi jangan telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>Which of two equal nodes goes first.</source>
        <translation>Mana yang didahulukan dari dua simpul yang bernilai sama.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Contoh:</translation>
    </message>
    <message>
        <source> (%1 ties, but is older)</source>
        <translation> (%1 seri, tetapi lebih lama)</translation>
    </message>
    <message>
        <source>From %1, reach %2. It has been in the queue since step %3, so skip it.</source>
        <translation>Dari %1, capai %2. Simpul ini sudah ada di antrian sejak langkah %3, jadi lewati.</translation>
    </message>
    <message>
        <source>fundamental</source>
        <translation>solusi dasar</translation>
    </message>
    <message>
        <source> (%1 ties, but is newer)</source>
        <translation> (%1 seri, tetapi lebih baru)</translation>
    </message>
    <message>
        <source>From %1, reach %2. Its %3 is over the bound of %4, so cut it off.</source>
        <translation>Dari %1, capai %2. Nilai %3 melebihi batas %4, jadi pangkas.</translation>
    </message>
    <message>
        <source>Knight&apos;s tour from %1 on %2×%3</source>
        <translation>Tur kuda dari %1 pada papan %2×%3</translation>
    </message>
    <message>
        <source>Uniform-cost search from both ends, until no better meeting is possible. Finds the cheapest path.</source>
        <translation>UCS dari kedua ujung, sampai tidak mungkin ada pertemuan yang lebih baik. Menemukan lintasan termurah.</translation>
    </message>
    <message>
        <source>half turns</source>
        <translation>setengah putaran</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Setengah putaran</translation>
    </message>
    <message>
        <source>The formula gives the next one, with no search.</source>
        <translation>Rumus menentukan ratu berikutnya, tanpa pencarian.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a closed tour would alternate between outer and inner lines, and so never reach the outer squares of one colour.</source>
        <translation>Pada papan selebar empat petak, tur tertutup akan berselang-seling antara lajur luar dan dalam, sehingga tidak pernah mencapai petak luar dari salah satu warna.</translation>
    </message>
    <message>
        <source>else: call DFS(s)</source>
        <translation>selain itu: panggil DFS(s)</translation>
    </message>
    <message>
        <source>else: call DLS(s)</source>
        <translation>selain itu: panggil DLS(s)</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Awal: %1</translation>
    </message>
    <message>
        <source>The name %1 has a control character in it.</source>
        <translation>Nama %1 mengandung karakter kontrol.</translation>
    </message>
    <message>
        <source>DFS(n):</source>
        <translation>DFS(n):</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>belum dicapai</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>ulangi:</translation>
    </message>
    <message>
        <source>Tries every board with one queen per row and column: 40,320 for N = 8.</source>
        <translation>Mencoba setiap papan dengan satu ratu per baris dan kolom: 40.320 untuk N = 8.</translation>
    </message>
    <message>
        <source>for each free s, fewest onward moves first:</source>
        <translation>untuk tiap s bebas, lanjutan tersedikit dulu:</translation>
    </message>
    <message>
        <source>for each square n with dist[n] = d − 1:</source>
        <translation>untuk tiap petak n, jarak[n] = d − 1:</translation>
    </message>
    <message>
        <source>waiting, from the goal</source>
        <translation>menunggu, dari tujuan</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 bukan bilangan.</translation>
    </message>
    <message>
        <source>N, in the last row, if N is odd</source>
        <translation>N, di baris terakhir, jika N ganjil</translation>
    </message>
    <message>
        <source>The lab file has two tabs for %1.</source>
        <translation>Berkas lab memiliki dua tab untuk %1.</translation>
    </message>
    <message>
        <source>%1 and %2 have one move each, and a tour can end on only one of them.</source>
        <translation>%1 dan %2 masing-masing hanya punya satu gerakan, padahal tur hanya dapat berakhir di salah satunya.</translation>
    </message>
    <message>
        <source>Heuristics</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>Manhattan shares</source>
        <translation>Andil Manhattan</translation>
    </message>
    <message>
        <source>Closed knight&apos;s tour from %1 on %2×%3</source>
        <translation>Tur kuda tertutup dari %1 pada papan %2×%3</translation>
    </message>
    <message>
        <source>DLS(n):</source>
        <translation>DLS(n):</translation>
    </message>
    <message>
        <source>shortest paths</source>
        <translation>lintasan terpendek</translation>
    </message>
    <message>
        <source>Manhattan sum %1</source>
        <translation>jumlah Manhattan %1</translation>
    </message>
    <message>
        <source>Estimates (*.csv *.tsv *.txt)</source>
        <translation>Taksiran (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>diblokir</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Diblokir</translation>
    </message>
    <message>
        <source>Count the solutions for 14 queens</source>
        <translation>Menghitung solusi untuk 14 ratu</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %1 to %2 in %n move(s), at cost %3.</source>
        <translation>
            <numerusform>Terpecahkan: %1 ke %2 dalam %Ln gerakan, dengan biaya %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Algorithms:</source>
        <translation>Algoritma:</translation>
    </message>
    <message>
        <source>%1 is the next free bit, so put a queen there and shift the diagonal masks.</source>
        <translation>%1 adalah bit bebas berikutnya, jadi taruh ratu di sana dan geser mask diagonal.</translation>
    </message>
    <message>
        <source>A graph writes its edges with --. For -&gt;, begin with digraph.</source>
        <translation>Sisi pada graph ditulis dengan --. Untuk -&gt;, awali dengan digraph.</translation>
    </message>
    <message>
        <source>%1. Added in step %2, and stale now: a cheaper path has been found.</source>
        <translation>%1. Dimasukkan pada langkah %2, dan kini usang: ada lintasan yang lebih murah.</translation>
    </message>
    <message>
        <source>Stop after this many milliseconds.</source>
        <translation>Berhenti setelah sekian milidetik.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It was visited in step %3, so skip it.</source>
        <translation>Dari %1, capai %2. Simpul ini sudah dikunjungi pada langkah %3, jadi lewati.</translation>
    </message>
    <message>
        <source>if n is at the limit: cut it off</source>
        <translation>jika n ada di batas: pangkas</translation>
    </message>
    <message>
        <source>The queen on %1 attacks %2 %3, so skip it.</source>
        <translation>Ratu di %1 menyerang %2 %3, jadi lewati.</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>selama antrian tidak kosong:</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>skala log</translation>
    </message>
    <message>
        <source>n ← take the node with the smallest g</source>
        <translation>n ← ambil simpul dengan g terkecil</translation>
    </message>
    <message>
        <source>n ← take the node with the smallest h</source>
        <translation>n ← ambil simpul dengan h terkecil</translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation>Batas memori (MB)</translation>
    </message>
    <message>
        <source>Random scramble…</source>
        <translation>Acakan sembarang…</translation>
    </message>
    <message>
        <source>From %1, reach %2 at cost %3. Step %4 already reached it at cost %5, so skip it.</source>
        <translation>Dari %1, capai %2 dengan biaya %3. Langkah %4 sudah mencapainya dengan biaya %5, jadi lewati.</translation>
    </message>
    <message>
        <source>Stopped at the time limit, after %1, with %2 visited.</source>
        <translation>Berhenti pada batas waktu, setelah %1, dengan %2 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>Stopped at the node limit, with %1 visited.</source>
        <translation>Berhenti pada batas simpul, dengan %1 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>return the best meeting, if any</source>
        <translation>kembalikan pertemuan terbaik, jika ada</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>dibuang</translation>
    </message>
    <message>
        <source>Solutions that keep the given queens: %1.</source>
        <translation>Solusi yang mempertahankan ratu awal: %1.</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Menurut nama</translation>
    </message>
    <message numerus="yes">
        <source>The masks leave %n free square(s) in row %1.</source>
        <translation>
            <numerusform>Mask menyisakan %Ln petak bebas di baris %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>put r&apos;s queen where it is attacked least</source>
        <translation>taruh ratu r di petak minim serangan</translation>
    </message>
    <message>
        <source>Follows each path as far as it goes before it backtracks. Finds a path, not always the shortest.</source>
        <translation>Mengikuti setiap lintasan sejauh mungkin sebelum merunut balik. Menemukan lintasan, tidak selalu yang terpendek.</translation>
    </message>
    <message>
        <source>%1 visited, %2</source>
        <translation>%1 dikunjungi, %2</translation>
    </message>
    <message>
        <source>This puzzle has no option %1 to compare by.</source>
        <translation>Teka-teki ini tidak punya opsi %1 untuk dibandingkan.</translation>
    </message>
    <message>
        <source>3×3: the centre cannot be reached</source>
        <translation>3×3: petak tengah tak tercapai</translation>
    </message>
    <message>
        <source>The board is full and no queen attacks another: solution number %1.</source>
        <translation>Papan penuh dan tidak ada ratu yang saling menyerang: solusi ke-%1.</translation>
    </message>
    <message>
        <source>Stop after visiting this many nodes.</source>
        <translation>Berhenti setelah mengunjungi simpul sebanyak ini.</translation>
    </message>
    <message>
        <source>if N queens stand:</source>
        <translation>jika sudah N ratu:</translation>
    </message>
    <message>
        <source>The corner at %1 is %2. No corner has these colours in this order.</source>
        <translation>Sudut %1 berwarna %2. Tak ada sudut dengan warna ini dalam urutan ini.</translation>
    </message>
    <message>
        <source>call DLS(start); stop if nothing was cut off</source>
        <translation>panggil DLS(awal); stop jika tanpa pemangkasan</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Keluaran standar tidak dapat ditulisi: %1.</translation>
    </message>
    <message>
        <source>A* reopens a node</source>
        <translation>A* membuka ulang simpul</translation>
    </message>
    <message>
        <source>Sticker numbers</source>
        <translation>Nomor stiker</translation>
    </message>
    <message>
        <source>backtrack</source>
        <translation>runut balik</translation>
    </message>
    <message>
        <source>Start with an empty board.</source>
        <translation>Mulai dengan papan kosong.</translation>
    </message>
    <message>
        <source>if s has no dist: dist[s] ← d</source>
        <translation>jika jarak[s] kosong: jarak[s] ← d</translation>
    </message>
    <message>
        <source>move to s, call TOUR(s)</source>
        <translation>ke s, panggil TUR(s)</translation>
    </message>
    <message>
        <source>The lab file has no &quot;tabs&quot;.</source>
        <translation>Berkas lab tidak memiliki &quot;tabs&quot;.</translation>
    </message>
    <message>
        <source>first node</source>
        <translation>simpul pertama</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>kolom</translation>
    </message>
    <message>
        <source>Stopped on request, with %1 visited.</source>
        <translation>Dihentikan atas permintaan, dengan %1 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>if s is marked: skip it</source>
        <translation>jika s bertanda: lewati</translation>
    </message>
    <message>
        <source>if s is on the tour: skip it</source>
        <translation>jika s ada di tur: lewati</translation>
    </message>
    <message>
        <source>if n is the goal: return its path</source>
        <translation>jika n tujuan: kembalikan lintasan</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>Acakan</translation>
    </message>
    <message>
        <source>Start from a worked example; puzzlelab list names them.</source>
        <translation>Mulai dari sebuah contoh; daftarnya ada di puzzlelab list.</translation>
    </message>
    <message>
        <source>There are no rows of data. A row is %1.</source>
        <translation>Tidak ada baris data. Format barisnya %1.</translation>
    </message>
    <message>
        <source>On generation</source>
        <translation>Saat dibangkitkan</translation>
    </message>
    <message>
        <source>From %1, reach %2. Its %3 is within the bound of %4, so go deeper.</source>
        <translation>Dari %1, capai %2. Nilai %3 tidak melebihi batas %4, jadi telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>8 queens: the first solution</source>
        <translation>8 ratu: solusi pertama</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>dihentikan</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solusi %1</translation>
    </message>
    <message>
        <source>IDA* with the pattern heuristic will finish, and so will the fast solver.</source>
        <translation>IDA* dengan heuristik pola akan selesai, begitu pula pemecah cepat.</translation>
    </message>
    <message>
        <source>current</source>
        <translation>saat ini</translation>
    </message>
    <message>
        <source>if N queens stand: report a solution</source>
        <translation>jika sudah N ratu: laporkan solusi</translation>
    </message>
    <message>
        <source>%1 has a comma in it. Write the number with a point, or in quotes.</source>
        <translation>%1 mengandung koma. Tulis bilangannya dengan titik, atau dalam tanda kutip.</translation>
    </message>
    <message>
        <source>Start the tour on %1.</source>
        <translation>Mulai tur di %1.</translation>
    </message>
    <message>
        <source>if s is the goal: return its path</source>
        <translation>jika s tujuan: kembalikan lintasan</translation>
    </message>
    <message>
        <source>The round is complete and the goal, %1, is at distance %2; shortest paths: %3.</source>
        <translation>Putaran selesai dan tujuan, %1, berjarak %2; banyak lintasan terpendek: %3.</translation>
    </message>
    <message>
        <source>take the row with the fewest safe squares</source>
        <translation>ambil baris dengan petak aman tersedikit</translation>
    </message>
    <message>
        <source>if n has a cheaper copy: skip it</source>
        <translation>jika ada n yang lebih murah: lewati</translation>
    </message>
    <message>
        <source>A number of random turns, or &quot;state&quot; for any cube, each as likely. The seed decides which.</source>
        <translation>Banyaknya putaran acak, atau &quot;state&quot; untuk kubus mana pun dengan peluang sama. Seed menentukan hasilnya.</translation>
    </message>
    <message>
        <source>A shortest path, or a tour that visits every free square once.</source>
        <translation>Lintasan terpendek, atau tur yang mengunjungi setiap petak bebas tepat sekali.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>An empty graph</source>
        <translation>Graf kosong</translation>
    </message>
    <message>
        <source>Each face one colour however the cube is held, or each colour on its own face.</source>
        <translation>Tiap sisi satu warna bagaimanapun kubus dipegang, atau tiap warna di sisinya sendiri.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is on the current path, so skip it: that would be a cycle.</source>
        <translation>Dari %1, capai %2. Simpul ini ada di lintasan saat ini, jadi lewati agar tidak terjadi siklus.</translation>
    </message>
    <message>
        <source>Uniform cost (UCS)</source>
        <translation>Uniform cost (UCS)</translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation>Baris terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation>Tur tertutup</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 dan %2 lainnya</translation>
    </message>
    <message>
        <source>Pocket Cube %1, %2, %3</source>
        <translation>Kubus 2×2 %1, %2, %3</translation>
    </message>
    <message>
        <source>if a queen attacks s: skip it</source>
        <translation>jika s diserang ratu: lewati</translation>
    </message>
    <message>
        <source>Graph traversal from %1</source>
        <translation>Traversal graf dari %1</translation>
    </message>
    <message>
        <source>There is no step %1: the last is %2.</source>
        <translation>Tidak ada langkah %1: yang terakhir adalah %2.</translation>
    </message>
    <message>
        <source>This puzzle has no option %1.</source>
        <translation>Teka-teki ini tidak memiliki opsi %1.</translation>
    </message>
    <message>
        <source>if dist[s] &lt; d: skip it</source>
        <translation>jika jarak[s] &lt; d: lewati</translation>
    </message>
    <message>
        <source>Backtracking that reads the free squares off three bit masks, and tests no others.</source>
        <translation>Runut balik yang membaca petak bebas dari tiga bit mask, tanpa menguji petak lain.</translation>
    </message>
    <message>
        <source>if a row has no safe square: give up</source>
        <translation>jika ada baris tanpa petak aman: gagal</translation>
    </message>
    <message>
        <source>Put the start, %1, in the forward queue, with g = 0.</source>
        <translation>Masukkan simpul awal, %1, ke antrian maju, dengan g = 0.</translation>
    </message>
    <message>
        <source>The solution has %1 moves, and the limit for a strip is %2.</source>
        <translation>Solusinya %1 gerakan, sedangkan batas untuk deretan adalah %2.</translation>
    </message>
    <message>
        <source>else: make s live</source>
        <translation>selain itu: hidupkan s</translation>
    </message>
    <message>
        <source>There is no puzzle %1 in this version of Puzzle Lab.</source>
        <translation>Tidak ada teka-teki %1 di Puzzle Lab versi ini.</translation>
    </message>
    <message>
        <source>fixed goal</source>
        <translation>tujuan tetap</translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), all solutions</source>
        <translation>
            <numerusform>%Ln ratu, semua solusi</numerusform>
        </translation>
    </message>
    <message>
        <source>2, 4, …, M, 1, 3, … if M mod 6 ≠ 2</source>
        <translation>2, 4, …, M, 1, 3, … jika M mod 6 ≠ 2</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Tampilkan versi.</translation>
    </message>
    <message>
        <source>The graph itself, in DOT: &quot;graph { a -- b }&quot;.</source>
        <translation>Grafnya sendiri, dalam DOT: &quot;graph { a -- b }&quot;.</translation>
    </message>
    <message>
        <source>n ← take the front of the queue</source>
        <translation>n ← ambil dari depan antrian</translation>
    </message>
    <message>
        <source>Try each unused column in row %1, without looking at diagonals.</source>
        <translation>Coba setiap kolom yang belum dipakai di baris %1, tanpa melihat diagonal.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>Memori tidak cukup untuk masukan ini.</translation>
    </message>
    <message>
        <source>M ← N, or N − 1 if N is odd</source>
        <translation>M ← N, atau N − 1 jika N ganjil</translation>
    </message>
    <message>
        <source>The repairs are going round in circles, so give up on this board.</source>
        <translation>Perbaikan hanya berputar-putar, jadi tinggalkan papan ini.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is new, so mark it and add it to the back of the queue.</source>
        <translation>Dari %1, capai %2. Simpul ini baru, jadi tandai dan masukkan ke belakang antrian.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels, such as 1920x1080.</source>
        <translation>Ukuran gambar dalam piksel, misalnya 1920x1080.</translation>
    </message>
    <message>
        <source>Recording ended at step %1; the search went on, and its counts are exact.</source>
        <translation>Rekaman berakhir pada langkah %1; pencarian berlanjut, dan hitungannya tetap tepat.</translation>
    </message>
    <message>
        <source>Move to %1: of the squares left to try, it has the fewest onward moves (%2).</source>
        <translation>Pindah ke %1: di antara petak yang belum dicoba, gerakan lanjutannya paling sedikit (%2).</translation>
    </message>
    <message>
        <source>if s is on the path: skip it</source>
        <translation>jika s ada di lintasan: lewati</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>diserang</translation>
    </message>
    <message>
        <source>if both sides reach s: update best</source>
        <translation>jika bertemu di s: perbarui terbaik</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>Tumpukan, dari puncak</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other %3.</source>
        <translation>Ratu di %1 dan %2 saling menyerang %3.</translation>
    </message>
    <message>
        <source>numbers: safe squares left</source>
        <translation>angka: sisa petak aman</translation>
    </message>
    <message>
        <source>Solutions: %1 in all, and %2 up to rotation and reflection.</source>
        <translation>Solusi: %1 seluruhnya, dan %2 jika hasil rotasi dan pencerminan dianggap sama.</translation>
    </message>
    <message>
        <source>Seven turns, by IDA* with pattern databases</source>
        <translation>Tujuh putaran, dengan IDA* dan basis data pola</translation>
    </message>
    <message>
        <source>The text ends too soon. Expected: %1</source>
        <translation>Teks berakhir terlalu awal. Seharusnya ada: %1</translation>
    </message>
    <message>
        <source>Every square is visited, but %1 is not a move away from the start, so the tour does not close.</source>
        <translation>Semua petak sudah dikunjungi, tetapi %1 tidak berjarak satu gerakan dari petak awal, jadi tur tidak tertutup.</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Semua solusi</translation>
    </message>
    <message>
        <source>No queen attacks %1, so put a queen there.</source>
        <translation>Tidak ada ratu yang menyerang %1, jadi taruh ratu di sana.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It has not been visited, so go deeper.</source>
        <translation>Dari %1, capai %2. Simpul ini belum dikunjungi, jadi telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>Iterative deepening</translation>
    </message>
    <message>
        <source>The tuned solver: a shortest path or a tour at once, with no steps to watch.</source>
        <translation>Pemecah cepat: langsung memberi lintasan terpendek atau tur, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>Successors produced, the root excluded, duplicates and rejected ones included. Depth-first algorithms produce them one at a time.</source>
        <translation>Suksesor yang dihasilkan, tanpa akar, termasuk duplikat dan yang ditolak. Algoritma berbasis DFS menghasilkannya satu per satu.</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solusi: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>ditolak</translation>
    </message>
    <message>
        <source>Stop at the first solution, or count them all.</source>
        <translation>Berhenti pada solusi pertama, atau hitung semuanya.</translation>
    </message>
    <message>
        <source>else: add s to the queue of its side</source>
        <translation>selain itu: antrikan s di arahnya</translation>
    </message>
    <message>
        <source>Subgraphs are nested too deeply: the limit is %1.</source>
        <translation>Subgraf bersarang terlalu dalam: batasnya %1.</translation>
    </message>
    <message>
        <source>This run has no solution to draw.</source>
        <translation>Pencarian ini tidak punya solusi untuk digambar.</translation>
    </message>
    <message>
        <source>Pocket Cube</source>
        <translation>Kubus 2×2</translation>
    </message>
    <message>
        <source>Random graph…</source>
        <translation>Graf acak…</translation>
    </message>
    <message>
        <source>%1 is not expected here. Add --help to see the options, and put a value with spaces in quotes.</source>
        <translation>%1 tidak semestinya ada di sini. Tambahkan --help untuk melihat opsi, dan apit nilai yang berspasi dengan tanda kutip.</translation>
    </message>
    <message>
        <source>Strikes out attacked squares, and fills the row with the fewest left.</source>
        <translation>Mencoret petak yang diserang, lalu mengisi baris dengan sisa petak paling sedikit.</translation>
    </message>
    <message>
        <source>Counting the shortest paths, a1 to h8</source>
        <translation>Menghitung lintasan terpendek, a1 ke h8</translation>
    </message>
    <message>
        <source>%1 is not six colours such as #ffffff.</source>
        <translation>%1 bukan enam warna seperti #ffffff.</translation>
    </message>
    <message>
        <source>Put the start, %1, in the queue.</source>
        <translation>Masukkan simpul awal, %1, ke antrian.</translation>
    </message>
    <message>
        <source>The default is light.</source>
        <translation>Bawaannya light.</translation>
    </message>
    <message>
        <source>Put the goal, %1, in the backward queue, with g = 0.</source>
        <translation>Masukkan simpul tujuan, %1, ke antrian mundur, dengan g = 0.</translation>
    </message>
    <message>
        <source>There are too many nodes: the limit is %1.</source>
        <translation>Simpul terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>From %1, reach %2. Add it to the backward queue with %3.</source>
        <translation>Dari %1, capai %2. Masukkan ke antrian mundur dengan %3.</translation>
    </message>
    <message>
        <source>Tries the moves in their fixed order, and takes a move back when it is stuck.</source>
        <translation>Mencoba gerakan dalam urutan tetap, dan membatalkan satu gerakan saat buntu.</translation>
    </message>
    <message>
        <source>%1 has not been visited, so move there.</source>
        <translation>%1 belum dikunjungi, jadi pindah ke sana.</translation>
    </message>
    <message>
        <source>Stopped for lack of memory (the limit is %1 MB), with %2 visited.</source>
        <translation>Berhenti karena kehabisan memori (batasnya %1 MB), dengan %2 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>e6 to c2, in two moves</source>
        <translation>e6 ke c2, dalam dua gerakan</translation>
    </message>
    <message>
        <source>There are too many turns: the limit is %1.</source>
        <translation>Putaran terlalu banyak: batasnya %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n turn(s); the shortest is %1.</source>
        <translation>
            <numerusform>Terpecahkan dalam %Ln putaran; yang terpendek %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many edges: the limit is %1.</source>
        <translation>Sisi terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Seperempat</translation>
    </message>
    <message>
        <source>quarter turns</source>
        <translation>seperempat putaran</translation>
    </message>
    <message>
        <source>Edges lead one way only.</source>
        <translation>Sisi hanya dapat dilalui satu arah.</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %n queen(s), and none attacks another.</source>
        <translation>
            <numerusform>Terpecahkan: %Ln ratu, dan tidak ada yang saling menyerang.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is negative. Costs and estimates must be 0 or more.</source>
        <translation>%1 negatif. Biaya dan taksiran harus 0 atau lebih.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>Berkas terlalu besar: batasnya %1 MB.</translation>
    </message>
    <message>
        <source>Visits the live node with the smallest f = g + h. A goal sets a bound that kills dearer nodes.</source>
        <translation>Mengunjungi simpul hidup dengan f = g + h terkecil. Tujuan yang tercapai menetapkan batas yang mematikan simpul yang lebih mahal.</translation>
    </message>
    <message>
        <source>The traversal is complete: every node that %1 leads to has been visited.</source>
        <translation>Traversal selesai: semua simpul yang dapat dicapai dari %1 sudah dikunjungi.</translation>
    </message>
    <message>
        <source>%1. Added in step %2.</source>
        <translation>%1. Dimasukkan pada langkah %2.</translation>
    </message>
    <message>
        <source>Begin with a depth limit of 0: look at the start alone.</source>
        <translation>Mulai dengan batas kedalaman 0: periksa simpul awal saja.</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Runut balik</translation>
    </message>
    <message>
        <source>Queue, smallest h first</source>
        <translation>Antrian, h terkecil dulu</translation>
    </message>
    <message>
        <source>There are too many columns: the limit is %1.</source>
        <translation>Kolom terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>dikunjungi</translation>
    </message>
    <message>
        <source>A size of %1 is too large for finding all solutions: the limit is %2.</source>
        <translation>Ukuran %1 terlalu besar untuk mencari semua solusi: batasnya %2.</translation>
    </message>
    <message>
        <source>Fill the next row before repairing anything.</source>
        <translation>Isi baris berikutnya sebelum memperbaiki apa pun.</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Konstruksi</translation>
    </message>
    <message>
        <source>for d ← 1, 2, … until the goal has a dist:</source>
        <translation>untuk d ← 1, 2, … hingga jarak[tujuan] ada:</translation>
    </message>
    <message>
        <source>take the last queen back</source>
        <translation>angkat ratu terakhir</translation>
    </message>
    <message>
        <source>There is no solution. %1</source>
        <translation>Tidak ada solusi. %1</translation>
    </message>
    <message>
        <source>A tour enters and leaves every square, and some group of squares has too few neighbours for that.</source>
        <translation>Sejumlah petak kekurangan tetangga, sehingga tidak semuanya dapat dimasuki lalu ditinggalkan.</translation>
    </message>
    <message>
        <source>Picture of the distances…</source>
        <translation>Gambar jarak…</translation>
    </message>
    <message>
        <source>A row per visit with the frontier after it, not every step.</source>
        <translation>Satu baris per kunjungan beserta simpul hidup sesudahnya, bukan setiap langkah.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Berkas ini kosong.</translation>
    </message>
    <message>
        <source>From %1, reach %2. Add it to the forward queue with %3.</source>
        <translation>Dari %1, capai %2. Masukkan ke antrian maju dengan %3.</translation>
    </message>
    <message>
        <source>call DFS(start)</source>
        <translation>panggil DFS(awal)</translation>
    </message>
    <message>
        <source>You have visited %1 of %2 squares.</source>
        <translation>Anda telah mengunjungi %1 dari %2 petak.</translation>
    </message>
    <message>
        <source>Depth-first (DFS)</source>
        <translation>Mendalam (DFS)</translation>
    </message>
    <message>
        <source>Take %1 from the backward queue: its %2 is the smallest%3.</source>
        <translation>Ambil %1 dari antrian mundur: nilai %2 adalah yang terkecil%3.</translation>
    </message>
    <message>
        <source>Test each square of row %1, from the left.</source>
        <translation>Uji setiap petak di baris %1, dari kiri.</translation>
    </message>
    <message>
        <source>8 queens with bit masks</source>
        <translation>8 ratu dengan bit mask</translation>
    </message>
    <message>
        <source>The entry for %1 at cost %2 is stale: a path that costs %3 was found since. Skip it.</source>
        <translation>Entri %1 dengan biaya %2 sudah usang: telah ditemukan lintasan berbiaya %3. Lewati.</translation>
    </message>
    <message>
        <source>The start, %1, is at distance 0, and there is one way to be there.</source>
        <translation>Petak awal, %1, berjarak 0, dan ada satu cara untuk berada di sana.</translation>
    </message>
    <message>
        <source>The corner at %1 is twisted in place, which no turning can undo.</source>
        <translation>Sudut %1 terpuntir di tempat, dan tak ada putaran yang dapat memperbaikinya.</translation>
    </message>
    <message>
        <source>%1 is not a size such as 1920x1080, with sides from 200 to 6000.</source>
        <translation>%1 bukan ukuran seperti 1920x1080, dengan lebar dan tinggi 200 sampai 6000.</translation>
    </message>
    <message>
        <source>Its nodes are: %1</source>
        <translation>Simpul yang ada: %1</translation>
    </message>
    <message>
        <source>Queue, front first</source>
        <translation>Antrian, dari depan</translation>
    </message>
    <message>
        <source>A quotation mark is opened here and never closed.</source>
        <translation>Tanda kutip dibuka di sini tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>Depth-first search with limits 0, 1, 2, … Finds the fewest moves with little memory.</source>
        <translation>DFS dengan batas kedalaman 0, 1, 2, … Menemukan lintasan dengan gerakan paling sedikit, dan hemat memori.</translation>
    </message>
    <message>
        <source>Nothing is left to try, so the stack is empty.</source>
        <translation>Tidak ada lagi yang bisa dicoba, jadi tumpukan kosong.</translation>
    </message>
    <message>
        <source>Graph search from %1 to %2</source>
        <translation>Pencarian graf dari %1 ke %2</translation>
    </message>
    <message>
        <source>It leads nowhere.</source>
        <translation>Simpul ini buntu.</translation>
    </message>
    <message>
        <source>Visits the node with the cheapest path so far. Finds the cheapest path.</source>
        <translation>Mengunjungi simpul dengan lintasan termurah sejauh ini. Menemukan lintasan termurah.</translation>
    </message>
    <message>
        <source>8 queens: all 40,320 permutations</source>
        <translation>8 ratu: semua 40.320 permutasi</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Berkas tidak dapat dibaca: %1.</translation>
    </message>
    <message>
        <source>The formula puts the queen of row %1 on %2.</source>
        <translation>Rumus menaruh ratu baris %1 di %2.</translation>
    </message>
    <message>
        <source>Open estimates…</source>
        <translation>Buka taksiran…</translation>
    </message>
    <message>
        <source>No tour goes on from %1, so take that move back and return to %2.</source>
        <translation>Tur tidak dapat berlanjut dari %1, jadi batalkan gerakan itu dan kembali ke %2.</translation>
    </message>
    <message>
        <source>The two smallest g add up to %1 + %2 = %3, so no meeting to come can beat %4. Stop.</source>
        <translation>Jumlah dua g terkecil adalah %1 + %2 = %3, jadi tak ada pertemuan lain yang lebih murah dari %4. Berhenti.</translation>
    </message>
    <message>
        <source>along the diagonal</source>
        <translation>di sepanjang diagonal</translation>
    </message>
    <message>
        <source>With no options of the puzzle&apos;s own, its first example is used.</source>
        <translation>Jika tidak ada opsi khusus teka-teki, contoh pertamanya dipakai.</translation>
    </message>
    <message numerus="yes">
        <source>, with %n given</source>
        <translation>
            <numerusform>, dengan %Ln ratu awal</numerusform>
        </translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>algoritma</translation>
    </message>
    <message>
        <source>all cores</source>
        <translation>semua inti</translation>
    </message>
    <message>
        <source>The goal of a path.</source>
        <translation>Tujuan lintasan.</translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), first solution</source>
        <translation>
            <numerusform>%Ln ratu, solusi pertama</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move changes colour, so the start&apos;s colour needs as many squares as the other, or one more. It has %1 and the other has %2.</source>
        <translation>Setiap gerakan berganti warna, jadi petak yang sewarna dengan petak awal harus sama banyak dengan warna lainnya, atau lebih satu. Nyatanya ada %1, dan warna lainnya %2.</translation>
    </message>
    <message>
        <source>A* around a wall</source>
        <translation>A* mengitari tembok</translation>
    </message>
    <message>
        <source>Fast (answer only)</source>
        <translation>Cepat (jawaban saja)</translation>
    </message>
    <message>
        <source>none: traverse</source>
        <translation>kosong: traversal</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Greedy best-first</translation>
    </message>
    <message>
        <source>Every square that it reaches has been visited: the knight is stuck.</source>
        <translation>Semua petak yang terjangkau sudah dikunjungi: kuda menemui jalan buntu.</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>Ratu yang ditaruh: %1 dari %2.</translation>
    </message>
    <message>
        <source>Open graph…</source>
        <translation>Buka graf…</translation>
    </message>
    <message>
        <source>for each square s of the next row:</source>
        <translation>untuk tiap petak s di baris berikutnya:</translation>
    </message>
    <message>
        <source>return the queens</source>
        <translation>kembalikan semua ratu</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write %3, or %4 with a fourth decimal.</source>
        <translation>%1 bisa berarti %2 atau %3. Tulis %3, atau %4 dengan empat angka desimal.</translation>
    </message>
    <message>
        <source>Queue, smallest f first</source>
        <translation>Antrian, f terkecil dulu</translation>
    </message>
    <message>
        <source>%1 is at distance %2; ways to get there: %3. Pass them on to its neighbours.</source>
        <translation>%1 berjarak %2; banyak cara ke sana: %3. Teruskan ke tetangganya.</translation>
    </message>
    <message>
        <source>Turns such as &quot;R U2 F&apos;&quot;, made on the solved cube or on the facelets.</source>
        <translation>Putaran seperti &quot;R U2 F&apos;&quot;, pada kubus yang selesai atau pada susunan stiker.</translation>
    </message>
    <message>
        <source>Start again with a bound of %1, the smallest f that the last round cut off.</source>
        <translation>Ulangi dengan batas %1, yaitu f terkecil yang dipangkas pada putaran sebelumnya.</translation>
    </message>
    <message numerus="yes">
        <source>, with %n square(s) blocked</source>
        <translation>
            <numerusform>, dengan %Ln petak diblokir</numerusform>
        </translation>
    </message>
    <message>
        <source>for bound ← h(start), then the least f cut off:</source>
        <translation>untuk batas ← h(awal), lalu min f terpangkas:</translation>
    </message>
    <message>
        <source>Its masks hold a size of at most %1.</source>
        <translation>Mask-nya hanya menampung ukuran sampai %1.</translation>
    </message>
    <message>
        <source>A path needs a square to start from, such as e6.</source>
        <translation>Lintasan memerlukan petak awal, misalnya e6.</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>diekspansi</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>terpendek</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n turn(s).</source>
        <translation>
            <numerusform>Terpecahkan dalam %Ln putaran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares on which the knight may not land, such as &quot;c3 d4&quot;.</source>
        <translation>Petak yang tidak boleh ditempati kuda, misalnya &quot;c3 d4&quot;.</translation>
    </message>
    <message>
        <source>%1 comes after the end of the graph.</source>
        <translation>%1 muncul setelah akhir graf.</translation>
    </message>
    <message>
        <source>The value must be text.</source>
        <translation>Nilainya harus berupa teks.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a tour must begin and end on the two outer lines.</source>
        <translation>Pada papan selebar empat petak, tur harus berawal dan berakhir di kedua lajur luar.</translation>
    </message>
    <message>
        <source>Fills the table of distances round by round, and counts the shortest paths.</source>
        <translation>Mengisi tabel jarak putaran demi putaran, dan menghitung banyaknya lintasan terpendek.</translation>
    </message>
    <message>
        <source>return dist[goal] and ways[goal]</source>
        <translation>kembalikan jarak[tujuan], cara[tujuan]</translation>
    </message>
    <message>
        <source>ways[s] ← ways[s] + ways[n]</source>
        <translation>cara[s] ← cara[s] + cara[n]</translation>
    </message>
    <message>
        <source>mark the start and put it in the queue</source>
        <translation>tandai simpul awal dan antrikan</translation>
    </message>
    <message>
        <source>F R, by branch and bound</source>
        <translation>F R, dengan branch and bound</translation>
    </message>
    <message>
        <source>call SEARCH(start); stop if nothing was cut off</source>
        <translation>panggil CARI(awal); stop jika tanpa pemangkasan</translation>
    </message>
    <message>
        <source>Tests each square of the next row, and takes a queen back when none is safe.</source>
        <translation>Menguji setiap petak di baris berikutnya, dan mengangkat ratu bila tidak ada yang aman.</translation>
    </message>
    <message>
        <source>Start from this puzzle&apos;s tab in a lab file.</source>
        <translation>Mulai dari tab teka-teki ini dalam berkas lab.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutasi</translation>
    </message>
    <message>
        <source>n ← take the smallest f = g + h</source>
        <translation>n ← ambil f = g + h terkecil</translation>
    </message>
    <message>
        <source>This file was saved by a newer Puzzle Lab: its version is %1, and this one reads up to %2.</source>
        <translation>Berkas ini disimpan oleh Puzzle Lab yang lebih baru: versinya %1, sedangkan program ini hanya membaca sampai versi %2.</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Simpul hidup maks.</translation>
    </message>
    <message>
        <source>peak frontier</source>
        <translation>maks. hidup</translation>
    </message>
    <message>
        <source>Give the order of visits with either --trace or --trace-file.</source>
        <translation>Berikan urutan kunjungan dengan --trace atau --trace-file.</translation>
    </message>
    <message>
        <source>The two part at step %1 of the lab&apos;s run.</source>
        <translation>Keduanya berpisah pada langkah %1 dari pencarian lab.</translation>
    </message>
    <message>
        <source>A check is written as text or as JSON.</source>
        <translation>Hasil pemeriksaan ditulis sebagai teks atau JSON.</translation>
    </message>
    <message>
        <source>The picture to write: .png, .svg, .pdf or .gif; for the tree also .dot or .tex.</source>
        <translation>Gambar yang ditulis: .png, .svg, .pdf, atau .gif; untuk pohon juga .dot atau .tex.</translation>
    </message>
    <message>
        <source>A picture of each of these steps: an animated .gif, a .pdf with a page each, or numbered .png files.</source>
        <translation>Gambar dari tiap langkah ini: .gif beranimasi, .pdf dengan satu halaman per langkah, atau berkas .png bernomor.</translation>
    </message>
    <message>
        <source>What the chart shows: expanded, visited, generated, evaluated, pruned, peak_frontier, time, length or cost.</source>
        <translation>Yang ditampilkan diagram: expanded, visited, generated, evaluated, pruned, peak_frontier, time, length, atau cost.</translation>
    </message>
    <message>
        <source>Write this in place of the report.</source>
        <translation>Tulis ini sebagai ganti laporan.</translation>
    </message>
    <message>
        <source>The order of visits, with commas, arrows or numbering.</source>
        <translation>Urutan kunjungan, dengan koma, panah, atau nomor.</translation>
    </message>
    <message>
        <source>A file that holds it.</source>
        <translation>Berkas yang memuatnya.</translation>
    </message>
    <message>
        <source>Start from a run code.</source>
        <translation>Mulai dari kode jalan.</translation>
    </message>
    <message>
        <source>Name the filled answer sheet, as in: puzzlelab grade week3/answers.csv</source>
        <translation>Sebutkan lembar jawaban yang sudah diisi, seperti: puzzlelab grade minggu3/answers.csv</translation>
    </message>
    <message>
        <source>The class list: a table with a column of IDs (or NIM), of names (or Nama) or both; or a student a line.</source>
        <translation>Daftar kelas: tabel dengan kolom ID (atau NIM), nama, atau keduanya; atau satu mahasiswa per baris.</translation>
    </message>
    <message>
        <source>The folder for the files. None that is there is ever replaced.</source>
        <translation>Folder untuk berkas-berkasnya. Berkas yang sudah ada tidak pernah diganti.</translation>
    </message>
    <message>
        <source>One of: %1. The default is the first.</source>
        <translation>Salah satu dari: %1. Bawaannya yang pertama.</translation>
    </message>
    <message>
        <source>The filled answer sheet, as CSV.</source>
        <translation>Lembar jawaban yang sudah diisi, sebagai CSV.</translation>
    </message>
    <message>
        <source>The worksheet.json that was made with it, or its folder. The default is beside the sheet.</source>
        <translation>worksheet.json yang dibuat bersamanya, atau foldernya. Bawaannya di samping lembar jawaban.</translation>
    </message>
    <message>
        <source>Check an order of visits that was worked out by hand.</source>
        <translation>Periksa urutan kunjungan yang dikerjakan dengan tangan.</translation>
    </message>
    <message>
        <source>Make a different exercise for each student, with the key and a blank answer sheet.</source>
        <translation>Buat latihan yang berbeda untuk tiap mahasiswa, beserta kunci dan lembar jawaban kosong.</translation>
    </message>
    <message>
        <source>Mark a filled answer sheet, with each student&apos;s first mistake.</source>
        <translation>Nilai lembar jawaban yang sudah diisi, dengan kesalahan pertama tiap mahasiswa.</translation>
    </message>
    <message>
        <source>Serve the chess engine to another program, by the UCI protocol.</source>
        <translation>Sediakan mesin catur bagi program lain, dengan protokol UCI.</translation>
    </message>
    <message>
        <source>%1 can hold the tree, and no other view.</source>
        <translation>%1 hanya dapat memuat pohon, bukan tampilan lain.</translation>
    </message>
    <message>
        <source>%1 does not end in .png, .svg, .pdf, .gif, .dot or .tex.</source>
        <translation>%1 tidak berakhiran .png, .svg, .pdf, .gif, .dot, atau .tex.</translation>
    </message>
    <message>
        <source>One step makes a still picture. For a GIF or slides, give a range such as --steps 0..20.</source>
        <translation>Satu langkah menghasilkan gambar diam. Untuk GIF atau slide, berikan rentang seperti --steps 0..20.</translation>
    </message>
    <message>
        <source>%1 cannot be animated. Steps show on the board or the tree, and a solution on the board.</source>
        <translation>%1 tidak dapat dianimasikan. Langkah tampil di papan atau pohon, dan solusi di papan.</translation>
    </message>
    <message>
        <source>This run code is for %1, not for %2.</source>
        <translation>Kode jalan ini untuk %1, bukan untuk %2.</translation>
    </message>
    <message>
        <source>Name the file with the class list.</source>
        <translation>Sebutkan berkas daftar kelas.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Dihentikan. Tidak ada yang ditulis.</translation>
    </message>
    <message>
        <source>No later step finds a solution.</source>
        <translation>Tidak ada langkah berikutnya yang menemukan solusi.</translation>
    </message>
    <message>
        <source>No earlier step finds a solution.</source>
        <translation>Tidak ada langkah sebelumnya yang menemukan solusi.</translation>
    </message>
    <message>
        <source>No later step backtracks.</source>
        <translation>Tidak ada langkah berikutnya yang merunut balik.</translation>
    </message>
    <message>
        <source>No earlier step backtracks.</source>
        <translation>Tidak ada langkah sebelumnya yang merunut balik.</translation>
    </message>
    <message>
        <source>No later step cuts anything off.</source>
        <translation>Tidak ada langkah berikutnya yang memangkas.</translation>
    </message>
    <message>
        <source>No earlier step cuts anything off.</source>
        <translation>Tidak ada langkah sebelumnya yang memangkas.</translation>
    </message>
    <message>
        <source>No later step reaches a new depth.</source>
        <translation>Tidak ada langkah berikutnya yang mencapai kedalaman baru.</translation>
    </message>
    <message>
        <source>No earlier step reaches a new depth.</source>
        <translation>Tidak ada langkah sebelumnya yang mencapai kedalaman baru.</translation>
    </message>
    <message>
        <source>No later step touches %1.</source>
        <translation>Tidak ada langkah berikutnya yang menyentuh %1.</translation>
    </message>
    <message>
        <source>No earlier step touches %1.</source>
        <translation>Tidak ada langkah sebelumnya yang menyentuh %1.</translation>
    </message>
    <message>
        <source>No later step runs line %1.</source>
        <translation>Tidak ada langkah berikutnya yang menjalankan baris %1.</translation>
    </message>
    <message>
        <source>No earlier step runs line %1.</source>
        <translation>Tidak ada langkah sebelumnya yang menjalankan baris %1.</translation>
    </message>
    <message>
        <source>The search went on past the steps that were recorded.</source>
        <translation>Pencarian berlanjut melewati langkah yang terekam.</translation>
    </message>
    <message>
        <source>No header says whose answers these are. Keep the first row of the blank answer sheet.</source>
        <translation>Tidak ada judul kolom yang menyebut pemilik jawaban ini. Pertahankan baris pertama lembar jawaban kosong.</translation>
    </message>
    <message>
        <source>This student is not in the class list.</source>
        <translation>Mahasiswa ini tidak ada di daftar kelas.</translation>
    </message>
    <message>
        <source>Several students go by this. Add the code from the student&apos;s page.</source>
        <translation>Beberapa mahasiswa cocok dengan ini. Tambahkan kode dari halaman mahasiswa itu.</translation>
    </message>
    <message>
        <source>%1 is not a code of this worksheet.</source>
        <translation>%1 bukan kode lembar kerja ini.</translation>
    </message>
    <message>
        <source>The list names no student.</source>
        <translation>Daftar tidak memuat mahasiswa.</translation>
    </message>
    <message>
        <source>The list has %1 students: the limit is %2.</source>
        <translation>Daftar memuat %1 mahasiswa: batasnya %2.</translation>
    </message>
    <message>
        <source>%1 is too long for a student: the limit is %2 characters.</source>
        <translation>%1 terlalu panjang untuk mahasiswa: batasnya %2 karakter.</translation>
    </message>
    <message>
        <source>The id %1 has been rounded by a spreadsheet. Format its column as text, and save the list again.</source>
        <translation>NIM %1 telah dibulatkan oleh pengolah lembar sebar. Atur kolomnya sebagai teks, lalu simpan lagi daftarnya.</translation>
    </message>
    <message>
        <source>The id %1 is also on line %2.</source>
        <translation>NIM %1 juga ada di baris %2.</translation>
    </message>
    <message>
        <source>%1 is in the queue, but behind %2: %2 joined it at step %3, and %1 at step %4.</source>
        <translation>%1 ada di antrian, tetapi di belakang %2: %2 masuk pada langkah %3, dan %1 pada langkah %4.</translation>
    </message>
    <message>
        <source>%1 and %2 both have %3, and on a tie the search from the start goes first.</source>
        <translation>%1 dan %2 sama-sama punya %3, dan jika seri pencarian dari awal didahulukan.</translation>
    </message>
    <message>
        <source>%1 waits with %2, but %3 has %4, and the smallest goes first.</source>
        <translation>%1 menunggu dengan %2, tetapi %3 punya %4, dan yang terkecil didahulukan.</translation>
    </message>
    <message>
        <source>%1 has been visited already, as visit %2.</source>
        <translation>%1 sudah dikunjungi, sebagai kunjungan ke-%2.</translation>
    </message>
    <message>
        <source>%1 is not visited, because of step %2: %3</source>
        <translation>%1 tidak dikunjungi, karena langkah %2: %3</translation>
    </message>
    <message>
        <source>%1 is not in the queue: no node visited so far leads to it.</source>
        <translation>%1 tidak ada di antrian: belum ada simpul terkunjungi yang menuju ke sana.</translation>
    </message>
    <message>
        <source>%1 comes too soon: a new round begins at the start.</source>
        <translation>%1 terlalu dini: putaran baru dimulai dari awal.</translation>
    </message>
    <message>
        <source>%1 comes too soon: the search is at %2, and its next move there leads to %3.</source>
        <translation>%1 terlalu dini: pencarian berada di %2, dan gerakan berikutnya dari sana menuju %3.</translation>
    </message>
    <message>
        <source>The search has ended by then. %1</source>
        <translation>Pencarian sudah berakhir saat itu. %1</translation>
    </message>
    <message>
        <source>Onward moves: %1 has %2 and %3 has %4. The square with the fewest goes first.</source>
        <translation>Gerakan lanjutan: %1 punya %2 dan %3 punya %4. Petak dengan yang tersedikit didahulukan.</translation>
    </message>
    <message>
        <source>The lab&apos;s search has ended before %1, having broken an earlier tie otherwise.</source>
        <translation>Pencarian lab sudah berakhir sebelum %1, karena memutus nilai seri sebelumnya dengan cara lain.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 both have %n onward move(s), and the lab takes %2.</source>
        <translation>
            <numerusform>%1 dan %2 sama-sama punya %Ln gerakan lanjutan, dan lab mengambil %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether %1 or %2 comes first depends only on the order in which successors are tried, and the lab takes %2.</source>
        <translation>Apakah %1 atau %2 yang lebih dahulu hanya bergantung pada urutan mencoba suksesor, dan lab mengambil %2.</translation>
    </message>
    <message>
        <source>it was generated first</source>
        <translation>ia dibangkitkan pertama</translation>
    </message>
    <message>
        <source>it was generated last</source>
        <translation>ia dibangkitkan terakhir</translation>
    </message>
    <message>
        <source>it comes first by name</source>
        <translation>ia lebih dahulu menurut nama</translation>
    </message>
    <message>
        <source>%1 ties with %2 at %3, and the lab takes %2 because %4.</source>
        <translation>%1 seri dengan %2 pada %3, dan lab mengambil %2 karena %4.</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>dinilai</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>tak terbaca</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>tidak ada</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>ganda</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>tak dikenal</translation>
    </message>
    <message>
        <source>%1. With full marks: %2.</source>
        <translation>%1. Yang bernilai penuh: %2.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. Put an answer with commas in quotes, or give the extra column a heading.</source>
        <translation>Baris %1 punya lebih banyak sel daripada judul kolom. Apit jawaban berkoma dengan tanda kutip, atau beri judul pada kolom tambahan.</translation>
    </message>
    <message>
        <source>The sheet has no row for this student.</source>
        <translation>Lembar jawaban tidak punya baris untuk mahasiswa ini.</translation>
    </message>
    <message>
        <source>Lines %1 are all this student&apos;s, and their answers differ. Keep one.</source>
        <translation>Baris %1 semuanya milik mahasiswa ini, dan jawabannya berbeda. Sisakan satu.</translation>
    </message>
    <message>
        <source>Lines %1 are all this student&apos;s; line %2 was marked.</source>
        <translation>Baris %1 semuanya milik mahasiswa ini; baris %2 yang dinilai.</translation>
    </message>
    <message>
        <source>The worksheet file&apos;s own key for %1 does not fit its puzzle, so nothing was marked. %2</source>
        <translation>Kunci untuk %1 dalam berkas lembar kerja tidak cocok dengan teka-tekinya, jadi tidak ada yang dinilai. %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Baris %1: %2</translation>
    </message>
    <message>
        <source>There are no rows below the header.</source>
        <translation>Tidak ada baris di bawah judul kolom.</translation>
    </message>
    <message>
        <source>No row belongs to this worksheet. %1</source>
        <translation>Tidak ada baris yang berasal dari lembar kerja ini. %1</translation>
    </message>
    <message>
        <source>There is no %1 beside the answer sheet. Name the one that was made with it.</source>
        <translation>Tidak ada %1 di samping lembar jawaban. Sebutkan berkas yang dibuat bersamanya.</translation>
    </message>
    <message>
        <source>Item %1 breaks a tie against the stated rule. %2</source>
        <translation>Butir %1 memutus nilai seri tidak menurut aturan yang tertulis. %2</translation>
    </message>
    <message>
        <source>%1 cannot be read as one number.</source>
        <translation>%1 tidak dapat dibaca sebagai satu bilangan.</translation>
    </message>
    <message>
        <source>It is %1, not %2.</source>
        <translation>Seharusnya %1, bukan %2.</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Tidak ada jawaban.</translation>
    </message>
    <message>
        <source>%1 is what a spreadsheet has made of the answer. Format the column as text, and type it again.</source>
        <translation>%1 adalah hasil ubahan pengolah lembar sebar atas jawabannya. Atur kolomnya sebagai teks, lalu ketik lagi.</translation>
    </message>
    <message>
        <source>%1 is not a square of this board.</source>
        <translation>%1 bukan petak papan ini.</translation>
    </message>
    <message>
        <source>No node is called %1.</source>
        <translation>Tidak ada simpul bernama %1.</translation>
    </message>
    <message>
        <source>%1 names nothing in this puzzle.</source>
        <translation>%1 bukan nama apa pun dalam teka-teki ini.</translation>
    </message>
    <message>
        <source>Item %1: no move leads from %2 to %3.</source>
        <translation>Butir %1: tidak ada gerakan dari %2 ke %3.</translation>
    </message>
    <message>
        <source>It ends at %1, which is not the goal.</source>
        <translation>Lintasan berakhir di %1, yang bukan tujuan.</translation>
    </message>
    <message>
        <source>It has %1 moves, and %2 are enough.</source>
        <translation>Ada %1 gerakan, padahal %2 sudah cukup.</translation>
    </message>
    <message>
        <source>It costs %1, and the cheapest path costs %2.</source>
        <translation>Biayanya %1, sedangkan lintasan termurah berbiaya %2.</translation>
    </message>
    <message>
        <source>With the given ones there are only %1 queens of %2.</source>
        <translation>Bersama yang diberikan, hanya ada %1 dari %2 ratu.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1, %2, brings the cube no nearer: %n more would be needed.</source>
        <translation>
            <numerusform>Gerakan %1, %2, tidak mendekatkan kubus ke solusi: masih diperlukan %Ln lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cube is not yet solved after these turns.</source>
        <translation>Kubus belum selesai setelah putaran-putaran ini.</translation>
    </message>
    <message>
        <source>%1 is not a child of the root.</source>
        <translation>%1 bukan anak dari akar.</translation>
    </message>
    <message>
        <source>%1 is worth %2, and the best move %3.</source>
        <translation>%1 bernilai %2, sedangkan gerakan terbaik %3.</translation>
    </message>
    <message>
        <source>%1 is not a move.</source>
        <translation>%1 bukan gerakan.</translation>
    </message>
    <message>
        <source>The search goes on to %1.</source>
        <translation>Pencarian berlanjut ke %1.</translation>
    </message>
    <message>
        <source>This search has too many steps for a trace of that length to be checked.</source>
        <translation>Langkah pencarian ini terlalu banyak untuk memeriksa penelusuran sepanjang itu.</translation>
    </message>
    <message>
        <source>With successors tried in another order, the search ends where the trace does.</source>
        <translation>Dengan urutan suksesor yang lain, pencarian berakhir di tempat penelusuran ini berakhir.</translation>
    </message>
    <message>
        <source>Right: every visit matches.</source>
        <translation>Benar: setiap kunjungan cocok.</translation>
    </message>
    <message>
        <source>A valid run: the only difference is how a tie was broken.</source>
        <translation>Penelusuran yang sah: bedanya hanya pada cara memutus nilai seri.</translation>
    </message>
    <message>
        <source>Right up to item %1, which breaks a tie otherwise. The rest is not checked.</source>
        <translation>Benar sampai butir %1, yang memutus nilai seri dengan cara lain. Sisanya tidak diperiksa.</translation>
    </message>
    <message>
        <source>Right as far as it goes, but item %1 is missing.</source>
        <translation>Benar sejauh yang ditulis, tetapi butir %1 belum ada.</translation>
    </message>
    <message>
        <source>Item %1 is not a name in this puzzle.</source>
        <translation>Butir %1 bukan nama dalam teka-teki ini.</translation>
    </message>
    <message>
        <source>Item %1, %2, is one too many.</source>
        <translation>Butir %1, %2, berlebih.</translation>
    </message>
    <message>
        <source>Item %1 is %2, where the search visits %3.</source>
        <translation>Butir %1 adalah %2, padahal pencarian mengunjungi %3.</translation>
    </message>
    <message>
        <source>That follows the trace&apos;s own tie-breaks, the first at item %1: %2</source>
        <translation>Itu mengikuti cara penelusuran ini memutus nilai seri, pertama pada butir %1: %2</translation>
    </message>
    <message>
        <source>Item %1: %2</source>
        <translation>Butir %1: %2</translation>
    </message>
    <message>
        <source>The trace is too long: the limit is %1 characters.</source>
        <translation>Penelusuran terlalu panjang: batasnya %1 karakter.</translation>
    </message>
    <message>
        <source>The trace names no visit. Write the nodes in the order in which they are visited.</source>
        <translation>Penelusuran tidak memuat kunjungan. Tulis simpul menurut urutan kunjungannya.</translation>
    </message>
    <message>
        <source>The trace is too long: the limit is %1 visits.</source>
        <translation>Penelusuran terlalu panjang: batasnya %1 kunjungan.</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>Pemeriksaan dihentikan.</translation>
    </message>
    <message>
        <source>Keep a queue. A node is marked when it joins the queue, and never joins it twice.</source>
        <translation>Gunakan antrian. Simpul ditandai saat masuk antrian, dan tidak pernah masuk dua kali.</translation>
    </message>
    <message>
        <source>Go on to the first successor that has not been visited, and backtrack when there is none. Going back to a node is not a visit.</source>
        <translation>Lanjutkan ke suksesor pertama yang belum dikunjungi, dan runut balik jika tidak ada. Kembali ke suatu simpul bukan kunjungan.</translation>
    </message>
    <message>
        <source>Search depth first with the limits 0, 1, 2, … on the number of moves, skipping only nodes on the current path. List every round; each begins with the start. Going back is not a visit.</source>
        <translation>Cari secara mendalam dengan batas 0, 1, 2, … gerakan, hanya melewati simpul di lintasan saat ini. Tulis setiap putaran; tiap putaran dimulai dari simpul awal. Kembali bukan kunjungan.</translation>
    </message>
    <message>
        <source>Search depth first, skipping nodes on the current path. A node with f = g + h over the bound is not visited. The first bound is h of the start, and each next one the smallest f that was over. List every round; each begins with the start.</source>
        <translation>Cari secara mendalam, dengan melewati simpul di lintasan saat ini. Simpul dengan f = g + h di atas batas tidak dikunjungi. Batas pertama adalah h simpul awal, dan tiap batas berikutnya f terkecil yang melampauinya. Tulis setiap putaran; tiap putaran dimulai dari simpul awal.</translation>
    </message>
    <message>
        <source>A node is queued again only if it is reached more cheaply, and its dearer copy is then dropped.</source>
        <translation>Simpul masuk antrian lagi hanya jika dicapai dengan lebih murah, dan salinannya yang lebih mahal lalu dibuang.</translation>
    </message>
    <message>
        <source>The knight may jump over %1, but not land there. Each move costs 1.</source>
        <translation>Kuda boleh melompati %1, tetapi tidak boleh mendarat di sana. Tiap gerakan berbiaya 1.</translation>
    </message>
    <message>
        <source>Try the moves in this order of (files right, ranks up): %1.</source>
        <translation>Coba gerakan menurut urutan (kolom ke kanan, baris ke atas) ini: %1.</translation>
    </message>
    <message>
        <source>For a square dx files and dy ranks from the goal, h is the largest of dx/2, dy/2 and (dx+dy)/3, rounded up, plus 1 if that number and dx+dy are not both even or both odd.</source>
        <translation>Untuk petak yang berjarak dx kolom dan dy baris dari tujuan, h adalah yang terbesar dari dx/2, dy/2, dan (dx+dy)/3, dibulatkan ke atas, ditambah 1 jika bilangan itu dan dx+dy tidak sama-sama genap atau sama-sama ganjil.</translation>
    </message>
    <message>
        <source>Edges lead both ways, and the number on an edge is its cost.</source>
        <translation>Sisi berlaku dua arah, dan bilangan pada sisi adalah biayanya.</translation>
    </message>
    <message>
        <source>Try a node&apos;s neighbours in alphabetical order.</source>
        <translation>Coba tetangga suatu simpul menurut abjad.</translation>
    </message>
    <message>
        <source>The search ends when the goal is visited, not when it is first seen.</source>
        <translation>Pencarian berakhir saat tujuan dikunjungi, bukan saat pertama terlihat.</translation>
    </message>
    <message>
        <source>Complete the board to %1 queens, no two on one row, column or diagonal. The queens on %2 are given and stay, so their rows are skipped; dots mark the squares that they attack.</source>
        <translation>Lengkapi papan menjadi %1 ratu, tanpa dua ratu pada satu baris, kolom, atau diagonal. Ratu di %2 sudah diberikan dan tetap, jadi barisnya dilewati; titik menandai petak yang diserangnya.</translation>
    </message>
    <message>
        <source>Always fill the empty row with the fewest safe squares; of equal ones, the lowest. Try its safe squares from column a to the right, and take the last queen back as soon as any empty row has no safe square.</source>
        <translation>Selalu isi baris kosong dengan petak aman tersedikit; jika sama, yang terendah. Coba petak amannya dari kolom a ke kanan, dan ambil kembali ratu terakhir begitu ada baris kosong tanpa petak aman.</translation>
    </message>
    <message>
        <source>Fill the rows from row 1 upwards, trying each from column a to the right. When a row has no safe square left, take the last queen back and move it on.</source>
        <translation>Isi baris mulai dari baris 1 ke atas, masing-masing dari kolom a ke kanan. Jika suatu baris tidak lagi punya petak aman, ambil kembali ratu terakhir dan majukan.</translation>
    </message>
    <message>
        <source>Each placing of a queen on a safe square is a visit, even if it is taken back later. Stop at the first solution.</source>
        <translation>Tiap penempatan ratu di petak aman adalah kunjungan, meskipun kemudian diambil kembali. Berhenti pada solusi pertama.</translation>
    </message>
    <message>
        <source>The net shows a Pocket Cube, with its front, F, in the middle. When it is solved, the faces read, row by row: %1.</source>
        <translation>Jaring-jaring menunjukkan Kubus 2×2, dengan sisi depan, F, di tengah. Jika selesai, sisi-sisinya terbaca, baris demi baris: %1.</translation>
    </message>
    <message>
        <source>A turn is named after its face: R is a quarter turn clockwise as you look at that face, R&apos; is anticlockwise and R2 a half turn. Each counts as one move. The cube as a whole is not turned.</source>
        <translation>Putaran dinamai menurut sisinya: R adalah seperempat putaran searah jarum jam saat menghadap sisi itu, R&apos; berlawanan arah, dan R2 setengah putaran. Masing-masing dihitung satu gerakan. Kubus secara keseluruhan tidak diputar.</translation>
    </message>
    <message>
        <source>A sticker scores 0, 1 or 2 for being on the same face as its home, a neighbouring one or the opposite one, plus the differences in row and in column within the face. The Manhattan sum adds up all 24.</source>
        <translation>Stiker bernilai 0, 1, atau 2 jika berada di sisi yang sama dengan tempat asalnya, sisi tetangga, atau sisi seberang, ditambah selisih baris dan kolom di dalam sisi. Jumlah Manhattan menjumlahkan ke-24 stiker.</translation>
    </message>
    <message>
        <source>South, who is MAX, is to move. A move sows all seeds of one of the mover&apos;s houses anticlockwise, one by one, into the mover&apos;s own store but never the other. A last seed in the store gives another move. A last seed in an empty house of the mover&apos;s, with seeds opposite, goes to the store with those. The game ends when either row is empty, and each player then stores their own row.</source>
        <translation>Selatan, sebagai MAX, bergiliran. Satu gerakan menabur semua biji dari satu lubang pemain berlawanan arah jarum jam, satu per satu, ke lumbungnya sendiri tetapi tidak ke lumbung lawan. Biji terakhir di lumbung memberi giliran lagi. Biji terakhir di lubang kosong milik pemain, dengan biji di seberangnya, masuk lumbung bersama biji-biji itu. Permainan usai jika salah satu baris kosong, lalu tiap pemain memasukkan barisnya ke lumbung.</translation>
    </message>
    <message>
        <source>Search %1 moves deep, an extra move counting as one, and try the houses from 1 up. A position is worth South&apos;s store minus North&apos;s.</source>
        <translation>Cari sedalam %1 gerakan, dengan giliran tambahan dihitung satu, dan coba lubang mulai dari 1. Nilai posisi adalah lumbung Selatan dikurangi lumbung Utara.</translation>
    </message>
    <message>
        <source>White, who is MAX, is to move and plays up the board. Search two moves deep: one of White&apos;s, and Black&apos;s reply. A position is worth White&apos;s pawns minus Black&apos;s.</source>
        <translation>Putih, sebagai MAX, bergiliran dan bermain ke arah atas papan. Cari sedalam dua gerakan: satu gerakan Putih, dan jawaban Hitam. Nilai posisi adalah jumlah pion Putih dikurangi pion Hitam.</translation>
    </message>
    <message>
        <source>Try the moves by the square that they leave, and then by the square that they reach, each in the order a1, b1, … h1, a2, … h8.</source>
        <translation>Coba gerakan menurut petak asalnya, lalu menurut petak tujuannya, masing-masing dengan urutan a1, b1, … h1, a2, … h8.</translation>
    </message>
    <message>
        <source>MAX moves at the root, and the players take turns. Go depth first, taking the children from left to right.</source>
        <translation>MAX bergerak di akar, dan pemain bergantian. Telusuri secara mendalam, mengambil anak dari kiri ke kanan.</translation>
    </message>
    <message>
        <source>Begin with α = −∞ and β = +∞, and cut off a node&apos;s remaining moves as soon as α ≥ β. What is cut off is not visited, and going back to a node is not a visit.</source>
        <translation>Mulai dengan α = −∞ dan β = +∞, dan pangkas sisa gerakan suatu simpul begitu α ≥ β. Yang dipangkas tidak dikunjungi, dan kembali ke suatu simpul bukan kunjungan.</translation>
    </message>
    <message>
        <source>Nothing is cut off. Going back to a node is not a visit.</source>
        <translation>Tidak ada yang dipangkas. Kembali ke suatu simpul bukan kunjungan.</translation>
    </message>
    <message>
        <source>List the squares on which a queen is placed, in order, with commas between them.</source>
        <translation>Tulis petak tempat ratu diletakkan, berurutan, dengan koma di antaranya.</translation>
    </message>
    <message>
        <source>List the nodes by name in the order in which they are visited, with commas between them.</source>
        <translation>Tulis nama simpul menurut urutan kunjungannya, dengan koma di antaranya.</translation>
    </message>
    <message>
        <source>MAX&apos;s best first move. If several are as good, give any one.</source>
        <translation>Gerakan pertama terbaik MAX. Jika beberapa sama baiknya, tulis salah satu.</translation>
    </message>
    <message>
        <source>The child of the root that MAX should move to.</source>
        <translation>Anak dari akar yang sebaiknya dipilih MAX.</translation>
    </message>
    <message>
        <source>The squares of all the queens in a solution.</source>
        <translation>Petak semua ratu dalam suatu solusi.</translation>
    </message>
    <message>
        <source>A shortest sequence of turns that solves the cube.</source>
        <translation>Urutan putaran terpendek yang menyelesaikan kubus.</translation>
    </message>
    <message>
        <source>The path that the search finds, from the start to the goal.</source>
        <translation>Lintasan yang ditemukan pencarian, dari awal ke tujuan.</translation>
    </message>
    <message>
        <source>Order of visits</source>
        <translation>Urutan kunjungan</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Gerakan terbaik</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Lintasan</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Biaya</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solusi</translation>
    </message>
    <message>
        <source>Manhattan sum</source>
        <translation>Jumlah Manhattan</translation>
    </message>
    <message>
        <source>The minimax value of the root.</source>
        <translation>Nilai minimax akar.</translation>
    </message>
    <message>
        <source>Of the cube as it is shown, not divided by anything.</source>
        <translation>Dari kubus seperti yang tampak, tanpa dibagi apa pun.</translation>
    </message>
    <message>
        <source>The cost of that path.</source>
        <translation>Biaya lintasan itu.</translation>
    </message>
    <message>
        <source>There is no worksheet for %1 in this puzzle. The choices are: %2.</source>
        <translation>Tidak ada lembar kerja untuk %1 dalam teka-teki ini. Pilihannya: %2.</translation>
    </message>
    <message>
        <source>There are only %1 such exercises, and the class has %2 students. Split the class, or choose another algorithm.</source>
        <translation>Hanya ada %1 latihan seperti itu, sedangkan kelas punya %2 mahasiswa. Bagi kelasnya, atau pilih algoritma lain.</translation>
    </message>
    <message>
        <source>It lacks its code or its puzzle.</source>
        <translation>Kode atau teka-tekinya tidak ada.</translation>
    </message>
    <message>
        <source>This is not a worksheet file, or it is damaged.</source>
        <translation>Ini bukan berkas lembar kerja, atau berkasnya rusak.</translation>
    </message>
    <message>
        <source>This worksheet has version %1, and needs a newer Puzzle Lab.</source>
        <translation>Lembar kerja ini berversi %1, dan memerlukan Puzzle Lab yang lebih baru.</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Latihan %1: %2</translation>
    </message>
    <message>
        <source>%1 is not among the turns that this search makes.</source>
        <translation>%1 bukan putaran yang dipakai pencarian ini.</translation>
    </message>
    <message>
        <source>%1 is not a house. They are numbered from 1 to %2.</source>
        <translation>%1 bukan lubang. Lubang bernomor 1 sampai %2.</translation>
    </message>
    <message>
        <source>House %1 cannot be sown there: the game is over.</source>
        <translation>Lubang %1 tidak dapat ditabur di sana: permainan sudah usai.</translation>
    </message>
    <message>
        <source>House %1 cannot be sown there: it is empty.</source>
        <translation>Lubang %1 tidak dapat ditabur di sana: lubangnya kosong.</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>A run stops at %1 visits or %2.</source>
        <translation>Tiap pencarian berhenti pada %1 kunjungan atau %2.</translation>
    </message>
    <message>
        <source>%1 is what grows, so it cannot also tell the lines apart.</source>
        <translation>%1 adalah yang bertumbuh, jadi tidak dapat sekaligus membedakan garis.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, seed %2</translation>
    </message>
    <message>
        <source>Knight from corner to corner of an empty board</source>
        <translation>Kuda dari sudut ke sudut papan kosong</translation>
    </message>
    <message>
        <source>Knight from a1 on an empty board: %1</source>
        <translation>Kuda dari a1 di papan kosong: %1</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Ukuran papan</translation>
    </message>
    <message>
        <source>Pocket Cube (%1, %2, h: %3)</source>
        <translation>Kubus 2×2 (%1, %2, h: %3)</translation>
    </message>
    <message>
        <source>Scramble length</source>
        <translation>Panjang acakan</translation>
    </message>
    <message>
        <source>Random game trees with branching %1 (%2)</source>
        <translation>Pohon permainan acak dengan percabangan %1 (%2)</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Kedalaman</translation>
    </message>
    <message>
        <source>%1: the best move in the given position</source>
        <translation>%1: gerakan terbaik pada posisi yang diberikan</translation>
    </message>
    <message>
        <source>Queens: %1</source>
        <translation>Ratu: %1</translation>
    </message>
    <message>
        <source>Nodes in the graph</source>
        <translation>Simpul dalam graf</translation>
    </message>
    <message>
        <source>Random maps from corner to corner</source>
        <translation>Peta acak dari sudut ke sudut</translation>
    </message>
    <message>
        <source>This puzzle has no size to grow.</source>
        <translation>Teka-teki ini tidak punya ukuran yang dapat diperbesar.</translation>
    </message>
    <message>
        <source>%1 is not a range, such as %2..%3.</source>
        <translation>%1 bukan rentang seperti %2..%3.</translation>
    </message>
    <message>
        <source>%1 runs backwards. Put the smaller number first.</source>
        <translation>%1 terbalik. Tulis bilangan yang lebih kecil dahulu.</translation>
    </message>
    <message>
        <source>Nodes expanded</source>
        <translation>Simpul diekspansi</translation>
    </message>
    <message>
        <source>≥ marks a run that was stopped, and – one that was not made.</source>
        <translation>≥ menandai pencarian yang dihentikan, dan – yang tidak dijalankan.</translation>
    </message>
    <message>
        <source>Your estimates</source>
        <translation>Taksiran Anda</translation>
    </message>
    <message>
        <source>A heuristic estimates the way to a goal, and this task has none. Set one first.</source>
        <translation>Heuristik menaksir jarak ke tujuan, sedangkan tugas ini tidak punya tujuan. Tentukan dahulu.</translation>
    </message>
    <message>
        <source>At the goal itself h = %1, but the true distance is 0.</source>
        <translation>Di tujuan itu sendiri h = %1, padahal jarak sebenarnya 0.</translation>
    </message>
    <message>
        <source>At %1, h = %2, but the true distance is %3.</source>
        <translation>Di %1, h = %2, padahal jarak sebenarnya %3.</translation>
    </message>
    <message>
        <source>Where %1 solves it, h = %2, but the true distance is %3.</source>
        <translation>Pada keadaan yang diselesaikan oleh %1, h = %2, padahal jarak sebenarnya %3.</translation>
    </message>
    <message>
        <source>The move %1 costs %2, but h falls from %3 to %4, and %3 &gt; %2 + %4.</source>
        <translation>Gerakan %1 berbiaya %2, tetapi h turun dari %3 ke %4, dan %3 &gt; %2 + %4.</translation>
    </message>
    <message>
        <source>Not admissible</source>
        <translation>Tidak admissible</translation>
    </message>
    <message>
        <source>States overestimated: %1 of %2.</source>
        <translation>Keadaan yang ditaksir terlalu tinggi: %1 dari %2.</translation>
    </message>
    <message>
        <source>Admissible on the sample</source>
        <translation>Admissible pada sampel</translation>
    </message>
    <message>
        <source>Admissible</source>
        <translation>Admissible</translation>
    </message>
    <message>
        <source>h is never above the true distance. States where it is exact: %1 of %2.</source>
        <translation>h tidak pernah melebihi jarak sebenarnya. Keadaan dengan h tepat: %1 dari %2.</translation>
    </message>
    <message>
        <source>Not consistent</source>
        <translation>Tidak konsisten</translation>
    </message>
    <message>
        <source>Moves like it: %1 of %2.</source>
        <translation>Gerakan serupa: %1 dari %2.</translation>
    </message>
    <message>
        <source>No move lowers h by more than it costs, but at the goal h = %1 and not 0.</source>
        <translation>Tidak ada gerakan yang menurunkan h melebihi biayanya, tetapi di tujuan h = %1, bukan 0.</translation>
    </message>
    <message>
        <source>Consistent on the sample</source>
        <translation>Konsisten pada sampel</translation>
    </message>
    <message>
        <source>Consistent</source>
        <translation>Konsisten</translation>
    </message>
    <message>
        <source>No move lowers h by more than it costs, and at the goal h = 0.</source>
        <translation>Tidak ada gerakan yang menurunkan h melebihi biayanya, dan di tujuan h = 0.</translation>
    </message>
    <message>
        <source>Checked on a sample only: %1 of the %2 states, chosen by the seed. A counterexample is certain, but finding none is no proof.</source>
        <translation>Hanya diperiksa pada sampel: %1 dari %2 keadaan, dipilih menurut seed. Contoh penyangkal bersifat pasti, tetapi tidak ditemukannya bukan bukti.</translation>
    </message>
    <message>
        <source>Checked against the true distance of every state, %1 in all, and along every move.</source>
        <translation>Diperiksa terhadap jarak sebenarnya dari setiap keadaan, %1 seluruhnya, dan pada setiap gerakan.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>The search tree</source>
        <translation>Pohon ruang status</translation>
    </message>
    <message>
        <source>Backtracking&apos;s flowchart</source>
        <translation>Diagram alir runut balik</translation>
    </message>
    <message>
        <source>A title has at most %1 characters.</source>
        <translation>Judul paling banyak %1 karakter.</translation>
    </message>
    <message>
        <source>A note, a question or an answer has at most %1 characters.</source>
        <translation>Catatan, pertanyaan, atau jawaban paling banyak %1 karakter.</translation>
    </message>
    <message>
        <source>This page has an answer but no question.</source>
        <translation>Halaman ini punya jawaban tetapi tanpa pertanyaan.</translation>
    </message>
    <message>
        <source>The step to go on to must come after the page&apos;s own.</source>
        <translation>Langkah tujuan harus berada setelah langkah halaman itu sendiri.</translation>
    </message>
    <message>
        <source>There are no steps to predict from here.</source>
        <translation>Tidak ada langkah untuk ditebak mulai dari sini.</translation>
    </message>
    <message>
        <source>A lesson has at most %1 MB. Remove some pages with large graphs.</source>
        <translation>Pelajaran paling besar %1 MB. Hapus beberapa halaman dengan graf besar.</translation>
    </message>
    <message>
        <source>A lesson has at most %1 pages.</source>
        <translation>Pelajaran paling banyak %1 halaman.</translation>
    </message>
    <message>
        <source>%1 is out of place. A page begins with @page, and may have a @question and an @answer. Write @@ to begin a line of text with @.</source>
        <translation>%1 salah tempat. Halaman diawali @page, dan boleh punya @question dan @answer. Tulis @@ untuk mengawali baris teks dengan @.</translation>
    </message>
    <message>
        <source>This page already has a %1.</source>
        <translation>Halaman ini sudah punya %1.</translation>
    </message>
    <message>
        <source>%1 is not a setting such as &quot;step: 4&quot;. Leave an empty line between a page&apos;s settings and its note.</source>
        <translation>%1 bukan pengaturan seperti &quot;step: 4&quot;. Beri baris kosong di antara pengaturan halaman dan catatannya.</translation>
    </message>
    <message>
        <source>%1 is set twice.</source>
        <translation>%1 diatur dua kali.</translation>
    </message>
    <message>
        <source>This page needs a setting such as &quot;puzzle: knight&quot;, or a run code as &quot;code:&quot;.</source>
        <translation>Halaman ini memerlukan pengaturan seperti &quot;puzzle: knight&quot;, atau kode jalan sebagai &quot;code:&quot;.</translation>
    </message>
    <message>
        <source>Only the title can stand before the first @page.</source>
        <translation>Hanya judul yang boleh berada sebelum @page pertama.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Dihentikan.</translation>
    </message>
    <message>
        <source>%1 takes the largest of %2, so %3 goes up.</source>
        <translation>%1 mengambil yang terbesar dari %2, jadi %3 naik.</translation>
    </message>
    <message>
        <source>%1 takes the smallest of %2, so %3 goes up.</source>
        <translation>%1 mengambil yang terkecil dari %2, jadi %3 naik.</translation>
    </message>
    <message>
        <source>α = %1 is still below β = %2, so %3 may matter and is searched.</source>
        <translation>α = %1 masih di bawah β = %2, jadi %3 mungkin berpengaruh dan ditelusuri.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n onward move(s).</source>
        <translation>
            <numerusform>%1 punya %Ln gerakan lanjutan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search is at %1. Where does it go next?</source>
        <translation>Pencarian berada di %1. Ke mana selanjutnya?</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>Runut balik</translation>
    </message>
    <message>
        <source>There is still a move to try.</source>
        <translation>Masih ada gerakan untuk dicoba.</translation>
    </message>
    <message>
        <source>%1 was already tried from here, in step %2.</source>
        <translation>%1 sudah dicoba dari sini, pada langkah %2.</translation>
    </message>
    <message>
        <source>No move leads from %1 to %2.</source>
        <translation>Tidak ada gerakan dari %1 ke %2.</translation>
    </message>
    <message>
        <source>%1 was already visited in step %2.</source>
        <translation>%1 sudah dikunjungi pada langkah %2.</translation>
    </message>
    <message>
        <source>%1 would do too, but %2 comes first in the order of the moves.</source>
        <translation>%1 juga bisa, tetapi %2 lebih dahulu dalam urutan gerakan.</translation>
    </message>
    <message>
        <source>Is %1 safe for the next queen?</source>
        <translation>Apakah %1 aman untuk ratu berikutnya?</translation>
    </message>
    <message>
        <source>The next successor is %1, with g = %2 and h = %3. The bound is %4. Is it cut off?</source>
        <translation>Suksesor berikutnya %1, dengan g = %2 dan h = %3. Batasnya %4. Apakah ia dipangkas?</translation>
    </message>
    <message>
        <source>The depth limit is %1, and %2 is not the goal. Is it cut off?</source>
        <translation>Batas kedalamannya %1, dan %2 bukan tujuan. Apakah ia dipangkas?</translation>
    </message>
    <message>
        <source>The next successor is %1. Has it been visited before?</source>
        <translation>Suksesor berikutnya %1. Sudah pernahkah ia dikunjungi?</translation>
    </message>
    <message>
        <source>A given queen attacks %1, and it will never move away.</source>
        <translation>Ratu yang diberikan menyerang %1, dan ratu itu tidak akan pindah.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is attacked by %n queen(s).</source>
        <translation>
            <numerusform>%1 diserang oleh %Ln ratu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance decides between equal squares.</source>
        <translation>Di antara petak yang setara, pilihannya acak.</translation>
    </message>
    <message>
        <source>Where does the queen of row %1 go?</source>
        <translation>Di mana ratu baris %1 diletakkan?</translation>
    </message>
    <message>
        <source>That is the empty board, not a square.</source>
        <translation>Itu papan kosong, bukan petak.</translation>
    </message>
    <message>
        <source>A queen already stands on %1.</source>
        <translation>Sudah ada ratu di %1.</translation>
    </message>
    <message>
        <source>Squares are taken strictly in order, leaving enough for the queens to come.</source>
        <translation>Petak diambil berurutan, dengan menyisakan cukup tempat bagi ratu berikutnya.</translation>
    </message>
    <message>
        <source>%1 is not in row %2.</source>
        <translation>%1 tidak di baris %2.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks %2 %3.</source>
        <translation>Ratu di %1 menyerang %2 %3.</translation>
    </message>
    <message>
        <source>%1 is safe, but the formula does not look.</source>
        <translation>%1 aman, tetapi rumusnya tidak memeriksa.</translation>
    </message>
    <message>
        <source>%1 would do too, but squares are tried from the left.</source>
        <translation>%1 juga bisa, tetapi petak dicoba dari kiri.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>Salah.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Benar.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ya</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Tidak</translation>
    </message>
    <message>
        <source>Your score: %1 of %2 right.</source>
        <translation>Skor Anda: %1 dari %2 benar.</translation>
    </message>
    <message>
        <source>Forwards goes first.</source>
        <translation>Arah maju didahulukan.</translation>
    </message>
    <message>
        <source>Here the newest goes first.</source>
        <translation>Di sini yang terbaru didahulukan.</translation>
    </message>
    <message>
        <source>Here ties go by name.</source>
        <translation>Di sini nilai seri diputus menurut nama.</translation>
    </message>
    <message>
        <source>Here the oldest goes first.</source>
        <translation>Di sini yang terlama didahulukan.</translation>
    </message>
    <message>
        <source>Which node is visited next?</source>
        <translation>Simpul mana yang dikunjungi berikutnya?</translation>
    </message>
    <message>
        <source>%1 has not been reached, so it is not in the queue.</source>
        <translation>%1 belum dicapai, jadi tidak ada di antrian.</translation>
    </message>
    <message>
        <source>%1 already left the queue in step %2.</source>
        <translation>%1 sudah keluar dari antrian pada langkah %2.</translation>
    </message>
    <message>
        <source>One node added both, but %3 in step %4 and %1 only in step %2.</source>
        <translation>Keduanya ditambahkan oleh satu simpul, tetapi %3 pada langkah %4 dan %1 baru pada langkah %2.</translation>
    </message>
    <message>
        <source>%1 joined the queue in step %2, and %3 already in step %4.</source>
        <translation>%1 masuk antrian pada langkah %2, sedangkan %3 sudah pada langkah %4.</translation>
    </message>
    <message>
        <source>%1 has %2 as well.</source>
        <translation>%1 juga punya %2.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 punya %2.</translation>
    </message>
    <message>
        <source>%1 (stopped at %2)</source>
        <translation>%1 (berhenti pada %2)</translation>
    </message>
    <message>
        <source>%1. %2 (%3, not optimal)</source>
        <translation>%1. %2 (%3, tidak optimal)</translation>
    </message>
    <message>
        <source>This option reads a file or makes content, so it cannot be passed on.</source>
        <translation>Opsi ini membaca berkas atau membuat isi, jadi tidak dapat diteruskan.</translation>
    </message>
    <message>
        <source>This option is given twice.</source>
        <translation>Opsi ini diberikan dua kali.</translation>
    </message>
    <message>
        <source>Its packed part is damaged, or holds more than a run code may.</source>
        <translation>Bagian yang dimampatkan rusak, atau memuat lebih dari batas kode jalan.</translation>
    </message>
    <message>
        <source>It must begin with a puzzle, an algorithm and a step.</source>
        <translation>Kode harus diawali teka-teki, algoritma, dan langkah.</translation>
    </message>
    <message>
        <source>This is too large for a run code, which has at most %1 characters. Save a lab file.</source>
        <translation>Ini terlalu besar untuk kode jalan, yang paling banyak %1 karakter. Simpan sebagai berkas lab.</translation>
    </message>
    <message>
        <source>This is not a run code. A run code begins with lab1:</source>
        <translation>Ini bukan kode jalan. Kode jalan diawali lab1:</translation>
    </message>
    <message>
        <source>This run code comes from a newer Puzzle Lab: its version is %1, and this one reads up to %2.</source>
        <translation>Kode jalan ini berasal dari Puzzle Lab yang lebih baru: versinya %1, sedangkan yang ini membaca hingga %2.</translation>
    </message>
    <message>
        <source>This run code cannot be used. %1</source>
        <translation>Kode jalan ini tidak dapat dipakai. %1</translation>
    </message>
    <message>
        <source>This run code is cut short or mistyped: it does not match the four check digits at its end.</source>
        <translation>Kode jalan ini terpotong atau salah ketik: tidak cocok dengan empat digit pemeriksa di ujungnya.</translation>
    </message>
    <message>
        <source>This run has no solution with moves to play.</source>
        <translation>Pencarian ini tidak punya solusi dengan gerakan untuk diputar.</translation>
    </message>
    <message>
        <source>The first step, %1, comes after the last, %2.</source>
        <translation>Langkah pertama, %1, berada setelah yang terakhir, %2.</translation>
    </message>
    <message>
        <source>%1 does not fit here. A range may be followed by :visits, :thin and a pace such as :250ms.</source>
        <translation>%1 tidak cocok di sini. Rentang boleh diikuti :visits, :thin, dan tempo seperti :250ms.</translation>
    </message>
    <message>
        <source>%1 is not a range such as 10..40, nor all or solution.</source>
        <translation>%1 bukan rentang seperti 10..40, dan bukan all atau solution.</translation>
    </message>
    <message>
        <source>Of %1 frames, %2 are kept, evenly spread.</source>
        <translation>Dari %1 bingkai, %2 dipertahankan, tersebar merata.</translation>
    </message>
    <message>
        <source>That makes %1 frames, and the limit is %2. Choose fewer steps, or add :thin.</source>
        <translation>Itu menghasilkan %1 bingkai, sedangkan batasnya %2. Pilih lebih sedikit langkah, atau tambahkan :thin.</translation>
    </message>
    <message>
        <source>The best line, before its first move.</source>
        <translation>Jalur terbaik, sebelum gerakan pertamanya.</translation>
    </message>
    <message>
        <source>The solution, before its first move.</source>
        <translation>Solusi, sebelum gerakan pertama.</translation>
    </message>
    <message>
        <source>The solution, move %1 of %2: %3.</source>
        <translation>Solusi, gerakan %1 dari %2: %3.</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>gerakan %1 dari %2</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>langkah %1 dari %2</translation>
    </message>
    <message>
        <source>%1 could be one number or two. Write %2 for one, or %3 for two.</source>
        <translation>%1 bisa berarti satu atau dua bilangan. Tulis %2 untuk satu, atau %3 untuk dua.</translation>
    </message>
    <message>
        <source>%1 is unknown. The variables are %2, and the functions are %3.</source>
        <translation>%1 tidak dikenal. Variabelnya adalah %2, dan fungsinya %3.</translation>
    </message>
    <message>
        <source>%1 needs an opening bracket right after it.</source>
        <translation>%1 harus langsung diikuti kurung buka.</translation>
    </message>
    <message>
        <source>A formula cannot assign. Write its value alone, or == to compare.</source>
        <translation>Rumus tidak dapat memberi nilai pada variabel. Tulis nilainya saja, atau == untuk membandingkan.</translation>
    </message>
    <message>
        <source>Write mod(a, b) for a remainder.</source>
        <translation>Tulis mod(a, b) untuk sisa bagi.</translation>
    </message>
    <message>
        <source>%1 cannot be part of a formula.</source>
        <translation>%1 tidak dapat menjadi bagian rumus.</translation>
    </message>
    <message>
        <source>A comma belongs between the values of a function, as in max(a, b).</source>
        <translation>Koma hanya dipakai di antara nilai-nilai fungsi, seperti max(a, b).</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Kurung ini tidak menutup apa pun.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Kurung ini tidak pernah ditutup.</translation>
    </message>
    <message>
        <source>A choice needs both its parts, as in a &gt; b ? a : b.</source>
        <translation>Pilihan memerlukan kedua bagiannya, seperti a &gt; b ? a : b.</translation>
    </message>
    <message>
        <source>The formula ends too soon.</source>
        <translation>Rumus berakhir terlalu dini.</translation>
    </message>
    <message>
        <source>The formula cannot be read here.</source>
        <translation>Rumus tidak dapat dibaca di sini.</translation>
    </message>
    <message>
        <source>%1 has the wrong number of values.</source>
        <translation>Jumlah nilai untuk %1 salah.</translation>
    </message>
    <message>
        <source>A sign such as * is missing before %1.</source>
        <translation>Tanda seperti * hilang sebelum %1.</translation>
    </message>
    <message>
        <source>%1 is not expected here.</source>
        <translation>%1 tidak diharapkan di sini.</translation>
    </message>
    <message>
        <source>The formula is too long: the limit is %1 characters.</source>
        <translation>Rumus terlalu panjang: batasnya %1 karakter.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Rumusnya kosong.</translation>
    </message>
    <message>
        <source>In %1, at character %2: %3</source>
        <translation>Dalam %1, pada karakter %2: %3</translation>
    </message>
    <message>
        <source>%1 gives %2, and the limit is %3.</source>
        <translation>%1 menghasilkan %2, sedangkan batasnya %3.</translation>
    </message>
    <message>
        <source>%1 gives no number, as 0/0 and the root of a negative number do not.</source>
        <translation>%1 tidak menghasilkan bilangan, seperti halnya 0/0 dan akar bilangan negatif.</translation>
    </message>
    <message>
        <source>%1 is infinite. It may divide by zero.</source>
        <translation>%1 tak hingga. Mungkin ada pembagian dengan nol.</translation>
    </message>
    <message>
        <source>%1 gives %2, and an estimate cannot be negative.</source>
        <translation>%1 menghasilkan %2, padahal taksiran tidak boleh negatif.</translation>
    </message>
    <message>
        <source>Where %1: %2</source>
        <translation>Jika %1: %2</translation>
    </message>
    <message>
        <source>Copy from here. It needs the packages amssymb, array and longtable.</source>
        <translation>Salin mulai dari sini. Diperlukan paket amssymb, array, dan longtable.</translation>
    </message>
    <message>
        <source>Copy to here.</source>
        <translation>Salin sampai di sini.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Gerakan: %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>nilai</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Yang terjadi</translation>
    </message>
    <message>
        <source>This is the depth limit, so score the position as it stands: %1.</source>
        <translation>Ini batas kedalaman, jadi posisi dinilai apa adanya: %1.</translation>
    </message>
    <message>
        <source>This is the depth limit, but captures are possible. %1 may stand on the score of %2, or try them.</source>
        <translation>Ini batas kedalaman, tetapi masih ada tangkapan. %1 boleh bertahan pada nilai %2, atau mencobanya.</translation>
    </message>
    <message>
        <source>The table has this position already, with the value %1. That lies outside α = %2 and β = %3, so it needs no search.</source>
        <translation>Posisi ini sudah ada di tabel, dengan nilai %1. Nilai itu di luar α = %2 dan β = %3, jadi tidak perlu ditelusuri.</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>gerakan %1</translation>
    </message>
    <message>
        <source>Begin with a search to depth 1.</source>
        <translation>Mulai dengan pencarian sampai kedalaman 1.</translation>
    </message>
    <message>
        <source>Search again, to depth %1. The table keeps what the last round learnt.</source>
        <translation>Cari lagi, sampai kedalaman %1. Tabel menyimpan hasil putaran sebelumnya.</translation>
    </message>
    <message>
        <source>Start at the root, where %1 moves.</source>
        <translation>Mulai di akar, tempat %1 bergerak.</translation>
    </message>
    <message>
        <source>Neither side is sure of anything yet: α = −∞ and β = +∞.</source>
        <translation>Belum ada yang pasti bagi kedua pihak: α = −∞ dan β = +∞.</translation>
    </message>
    <message>
        <source>It goes first because the table has it as the best move here.</source>
        <translation>Ia didahulukan karena tabel mencatatnya sebagai gerakan terbaik di sini.</translation>
    </message>
    <message>
        <source>It goes first by the rule: %1.</source>
        <translation>Ia didahulukan menurut aturan: %1.</translation>
    </message>
    <message>
        <source>Pass down α = %1 and β = %2.</source>
        <translation>Turunkan α = %1 dan β = %2.</translation>
    </message>
    <message>
        <source>α is a little lower, because this move would win a tie.</source>
        <translation>α sedikit lebih rendah, karena gerakan ini menang jika seri.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n move(s) here, and will take the largest value.</source>
        <translation>
            <numerusform>%1 punya %Ln gerakan di sini, dan akan mengambil nilai terbesar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n move(s) here, and will take the smallest value.</source>
        <translation>
            <numerusform>%1 punya %Ln gerakan di sini, dan akan mengambil nilai terkecil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut off %1, as α = %2 ≥ β = %3: MAX gets at least %2 here, and MIN can already hold it to %3 by another move.</source>
        <translation>Pangkas %1, karena α = %2 ≥ β = %3: MAX mendapat paling sedikit %2 di sini, padahal MIN sudah dapat menahannya pada %3 lewat gerakan lain.</translation>
    </message>
    <message>
        <source>Cut off %1, as α = %2 ≥ β = %3: MIN holds MAX to at most %3 here, and MAX already gets %2 by another move.</source>
        <translation>Pangkas %1, karena α = %2 ≥ β = %3: MIN menahan MAX pada paling banyak %3 di sini, padahal MAX sudah mendapat %2 lewat gerakan lain.</translation>
    </message>
    <message>
        <source>The root has no move to search, so its value is %1.</source>
        <translation>Akar tidak punya gerakan untuk ditelusuri, jadi nilainya %1.</translation>
    </message>
    <message>
        <source>The root has tried every move. Its value is %1, and that came from %2.</source>
        <translation>Akar sudah mencoba semua gerakan. Nilainya %1, yang berasal dari %2.</translation>
    </message>
    <message>
        <source>%1 goes up from %2.</source>
        <translation>%1 naik dari %2.</translation>
    </message>
    <message>
        <source>It is the first value that %1 has here, so v = %2.</source>
        <translation>Ini nilai pertama %1 di sini, jadi v = %2.</translation>
    </message>
    <message>
        <source>It is no better for %1, who keeps v = %2.</source>
        <translation>Nilai ini tidak lebih baik bagi %1, yang mempertahankan v = %2.</translation>
    </message>
    <message>
        <source>It ties with the best, and wins because it is earlier in the usual order.</source>
        <translation>Nilainya seri dengan yang terbaik, dan menang karena lebih awal dalam urutan biasa.</translation>
    </message>
    <message>
        <source>%1 prefers it to %2, so v = %3.</source>
        <translation>%1 lebih memilihnya daripada %2, jadi v = %3.</translation>
    </message>
    <message>
        <source>α rises to %1.</source>
        <translation>α naik menjadi %1.</translation>
    </message>
    <message>
        <source>β falls to %1.</source>
        <translation>β turun menjadi %1.</translation>
    </message>
    <message>
        <source>call VALUE(root)</source>
        <translation>panggil NILAI(akar)</translation>
    </message>
    <message>
        <source>VALUE(n):</source>
        <translation>NILAI(n):</translation>
    </message>
    <message>
        <source>call VALUE(root, −∞, +∞)</source>
        <translation>panggil NILAI(akar, −∞, +∞)</translation>
    </message>
    <message>
        <source>VALUE(n, α, β):</source>
        <translation>NILAI(n, α, β):</translation>
    </message>
    <message>
        <source>for limit = 1, 2, …: call VALUE(root, −∞, +∞)</source>
        <translation>untuk batas = 1, 2, …: NILAI(akar, −∞, +∞)</translation>
    </message>
    <message>
        <source>if the table puts n outside α…β: return that</source>
        <translation>jika di tabel n di luar α…β: kembalikan itu</translation>
    </message>
    <message>
        <source>for each child c, the table&apos;s best first:</source>
        <translation>untuk tiap anak c, terbaik di tabel dahulu:</translation>
    </message>
    <message>
        <source>for each child c, the likeliest first:</source>
        <translation>untuk tiap anak c, yang menjanjikan dahulu:</translation>
    </message>
    <message>
        <source>for each child c of n:</source>
        <translation>untuk tiap anak c dari n:</translation>
    </message>
    <message>
        <source>if n is over or at the limit: return its score</source>
        <translation>jika n usai atau di batas: kembalikan skornya</translation>
    </message>
    <message>
        <source>if n is a leaf: return its value</source>
        <translation>jika n daun: kembalikan nilainya</translation>
    </message>
    <message>
        <source>but with captures: v ← the score, try those</source>
        <translation>jika ada tangkapan: v ← skor, coba semuanya</translation>
    </message>
    <message>
        <source>if α ≥ β: cut c off</source>
        <translation>jika α ≥ β: pangkas c</translation>
    </message>
    <message>
        <source>w ← VALUE(c, α, β)</source>
        <translation>w ← NILAI(c, α, β)</translation>
    </message>
    <message>
        <source>w ← VALUE(c)</source>
        <translation>w ← NILAI(c)</translation>
    </message>
    <message>
        <source>MAX: v ← max(v, w)    MIN: v ← min(v, w)</source>
        <translation>MAX: v ← max(v, w)    MIN: v ← min(v, w)</translation>
    </message>
    <message>
        <source>MAX: α ← max(α, v)    MIN: β ← min(β, v)</source>
        <translation>MAX: α ← max(α, v)    MIN: β ← min(β, v)</translation>
    </message>
    <message>
        <source>put v in the table, return v</source>
        <translation>simpan v di tabel, kembalikan v</translation>
    </message>
    <message>
        <source>return v</source>
        <translation>kembalikan v</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>Visits every node. MAX takes the largest of its children&apos;s values, and MIN the smallest.</source>
        <translation>Mengunjungi setiap simpul. MAX mengambil nilai anak terbesar, dan MIN yang terkecil.</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alfa-beta</translation>
    </message>
    <message>
        <source>The value and move of minimax, without the branches that cannot change them.</source>
        <translation>Nilai dan gerakan minimax, tanpa cabang yang tidak dapat mengubahnya.</translation>
    </message>
    <message>
        <source>Ordered alpha-beta</source>
        <translation>Alfa-beta terurut</translation>
    </message>
    <message>
        <source>Alpha-beta with the likeliest moves first, so that cut-offs come sooner.</source>
        <translation>Alfa-beta dengan gerakan paling menjanjikan dahulu, agar pemangkasan lebih cepat.</translation>
    </message>
    <message>
        <source>Alpha-beta to depth 1, 2, 3 and so on, with a table of positions and their best moves.</source>
        <translation>Alfa-beta sampai kedalaman 1, 2, 3, dan seterusnya, dengan tabel posisi dan gerakan terbaiknya.</translation>
    </message>
    <message>
        <source>By first move: %1</source>
        <translation>Menurut gerakan pertama: %1</translation>
    </message>
    <message>
        <source>The last round that it finished, to depth %1, estimates %2 for move %3.</source>
        <translation>Putaran terakhir yang selesai, sampai kedalaman %1, menaksir %2 untuk gerakan %3.</translation>
    </message>
    <message>
        <source>There is no move %1: the last is %2.</source>
        <translation>Tidak ada gerakan %1: yang terakhir adalah %2.</translation>
    </message>
    <message>
        <source>Go back to the position after this many moves of either side.</source>
        <translation>Kembali ke posisi setelah sekian gerakan dari kedua pihak.</translation>
    </message>
    <message>
        <source>Thinking time (ms)</source>
        <translation>Waktu berpikir (ms)</translation>
    </message>
    <message>
        <source>How long the computer may think about a move or a hint.</source>
        <translation>Berapa lama komputer boleh memikirkan gerakan atau petunjuk.</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Kedalaman %1</translation>
    </message>
    <message>
        <source>How many moves the search looks ahead, counting both sides&apos;. At most %1.</source>
        <translation>Berapa gerakan ke depan yang dilihat pencarian, dari kedua pihak. Paling banyak %1.</translation>
    </message>
    <message>
        <source>Depths</source>
        <translation>Kedalaman</translation>
    </message>
    <message>
        <source>Run the algorithm once to each depth.</source>
        <translation>Jalankan algoritma sekali untuk tiap kedalaman.</translation>
    </message>
    <message>
        <source>D</source>
        <comment>draw</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>W</source>
        <comment>win</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>L</source>
        <comment>loss</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>v is the best value that the mover has found at the node.</source>
        <translation>v adalah nilai terbaik yang sudah ditemukan pemain di simpul itu.</translation>
    </message>
    <message>
        <source>MAX is already sure of α on the way there, and MIN of β.</source>
        <translation>Dalam perjalanan ke sana MAX sudah pasti mendapat α, dan MIN β.</translation>
    </message>
    <message>
        <source>The search was stopped, so this is from depth %1 and not %2.</source>
        <translation>Pencarian dihentikan, jadi ini dari kedalaman %1, bukan %2.</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>daun</translation>
    </message>
    <message>
        <source>It only searches for the best move.</source>
        <translation>Algoritma ini hanya mencari gerakan terbaik.</translation>
    </message>
    <message>
        <source>The full engine, with an evaluation of its own. It thinks for a second unless a depth is set.</source>
        <translation>Mesin lengkap, dengan evaluasinya sendiri. Ia berpikir satu detik kecuali kedalaman ditentukan.</translation>
    </message>
    <message>
        <source>Answers at full speed, with no steps to watch.</source>
        <translation>Menjawab secepatnya, tanpa langkah untuk ditonton.</translation>
    </message>
    <message>
        <source>This run has no best line to write.</source>
        <translation>Pencarian ini tidak punya jalur terbaik untuk ditulis.</translation>
    </message>
    <message>
        <source>Legal moves: %1</source>
        <translation>Gerakan sah: %1</translation>
    </message>
    <message>
        <source>PGN (*.pgn)</source>
        <translation>PGN (*.pgn)</translation>
    </message>
    <message>
        <source>The game as PGN…</source>
        <translation>Permainan sebagai PGN…</translation>
    </message>
    <message>
        <source>The best line as PGN…</source>
        <translation>Jalur terbaik sebagai PGN…</translation>
    </message>
    <message>
        <source>A draw, by agreement.</source>
        <translation>Remis, atas kesepakatan.</translation>
    </message>
    <message>
        <source>The game is recorded as a draw.</source>
        <translation>Permainan tercatat remis.</translation>
    </message>
    <message>
        <source>%1 resigns, so %2 wins.</source>
        <translation>%1 menyerah, jadi %2 menang.</translation>
    </message>
    <message>
        <source>The game is recorded as a win for %1.</source>
        <translation>Permainan tercatat sebagai kemenangan %1.</translation>
    </message>
    <message>
        <source>%1 plays %2, and mates in %3.</source>
        <translation>%1 memainkan %2, dan mat dalam %3.</translation>
    </message>
    <message>
        <source>%1 plays %2, but is mated in %3.</source>
        <translation>%1 memainkan %2, tetapi kena mat dalam %3.</translation>
    </message>
    <message>
        <source>%1 plays %2, with a score of %3 pawns.</source>
        <translation>%1 memainkan %2, dengan skor %3 pion.</translation>
    </message>
    <message>
        <source>Checkmate: %1 wins.</source>
        <translation>Sekakmat: %1 menang.</translation>
    </message>
    <message>
        <source>A draw by stalemate: %1 has no move, and is not in check.</source>
        <translation>Remis karena pat: %1 tidak punya gerakan, dan tidak sedang disekak.</translation>
    </message>
    <message>
        <source>A draw by repetition: this position has stood three times.</source>
        <translation>Remis karena pengulangan: posisi ini sudah muncul tiga kali.</translation>
    </message>
    <message>
        <source>A draw by the fifty-move rule: no capture and no pawn move for so long.</source>
        <translation>Remis menurut aturan lima puluh langkah: selama itu tidak ada tangkapan atau gerakan pion.</translation>
    </message>
    <message>
        <source>A draw by insufficient material: neither side can mate.</source>
        <translation>Remis karena bidak tidak cukup: tidak ada pihak yang dapat mematkan.</translation>
    </message>
    <message>
        <source>Chess, from the start</source>
        <translation>Catur, dari awal</translation>
    </message>
    <message>
        <source>to depth %1</source>
        <translation>sampai kedalaman %1</translation>
    </message>
    <message>
        <source>Lines of legal moves to depth %1: %2.</source>
        <translation>Jalur gerakan sah sampai kedalaman %1: %2.</translation>
    </message>
    <message>
        <source>The teaching evaluation is %1 pawns for White.</source>
        <translation>Evaluasi ajarnya %1 pion bagi Putih.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and has %n legal move(s).</source>
        <translation>
            <numerusform>Giliran %1, dengan %Ln gerakan sah.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 memainkan %2.</translation>
    </message>
    <message>
        <source>That is %1 for %2.</source>
        <translation>Itu berarti %1 bagi %2.</translation>
    </message>
    <message>
        <source>the biggest capture, then checks, then moves towards the centre</source>
        <translation>tangkapan terbesar, lalu sekak, lalu gerakan ke pusat</translation>
    </message>
    <message>
        <source>%1 is in check.</source>
        <translation>%1 disekak.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Giliran %1.</translation>
    </message>
    <message>
        <source>%1 is the search&apos;s own choice, at %2: %3.</source>
        <translation>%1 memang pilihan pencarian, dengan skor %2: %3.</translation>
    </message>
    <message>
        <source>Nothing refutes %1: it scores %2, and %3 only came first.</source>
        <translation>Tidak ada yang menyangkal %1: skornya %2, dan %3 hanya lebih dahulu.</translation>
    </message>
    <message>
        <source>%1 scores %2 where %3 scores %4, because of %5.</source>
        <translation>%1 berskor %2 sedangkan %3 berskor %4, karena %5.</translation>
    </message>
    <message>
        <source>Give a position or a file, not both.</source>
        <translation>Berikan posisi atau berkas, jangan keduanya.</translation>
    </message>
    <message>
        <source>The position, in Forsyth-Edwards Notation.</source>
        <translation>Posisi, dalam Notasi Forsyth-Edwards.</translation>
    </message>
    <message>
        <source>the usual start</source>
        <translation>posisi awal biasa</translation>
    </message>
    <message>
        <source>Which game or position of the file, counted from 1.</source>
        <translation>Permainan atau posisi keberapa dalam berkas, dihitung dari 1.</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Buka permainan…</translation>
    </message>
    <message>
        <source>A PGN, EPD or FEN file. The position is at the end of the game&apos;s main line.</source>
        <translation>Berkas PGN, EPD, atau FEN. Posisinya ada di ujung jalur utama permainan.</translation>
    </message>
    <message>
        <source>A whole game as PGN text, as the window saves it.</source>
        <translation>Satu permainan utuh sebagai teks PGN, seperti yang disimpan jendela.</translation>
    </message>
    <message>
        <source>Moves to play from there, in SAN or UCI, such as &quot;e4 e5&quot;.</source>
        <translation>Gerakan yang dimainkan dari sana, dalam SAN atau UCI, seperti &quot;e4 e5&quot;.</translation>
    </message>
    <message>
        <source>%1 is not six weights, such as &quot;100 2 4 6 6 1&quot;.</source>
        <translation>%1 bukan enam bobot seperti &quot;100 2 4 6 6 1&quot;.</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Manusia</translation>
    </message>
    <message>
        <source>Who plays %1 in the window.</source>
        <translation>Siapa yang memainkan %1 di jendela.</translation>
    </message>
    <message>
        <source>Find the best move, say how the game stands, count the lines of legal moves, or show the evaluation.</source>
        <translation>Cari gerakan terbaik, sebutkan keadaan permainan, hitung jalur gerakan sah, atau tampilkan evaluasi.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Count lines (perft)</source>
        <translation>Hitung (perft)</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Evaluasi</translation>
    </message>
    <message>
        <source>Quiescence search</source>
        <translation>Quiescence</translation>
    </message>
    <message>
        <source>Follow captures and promotions past the depth limit, for up to six more moves.</source>
        <translation>Ikuti tangkapan dan promosi melewati batas kedalaman, hingga enam gerakan lagi.</translation>
    </message>
    <message>
        <source>Centipawns for a point of material, mobility, king safety, centre, pawn structure and king tropism.</source>
        <translation>Sentipion untuk satu poin materi, mobilitas, keamanan raja, pusat, struktur pion, dan kedekatan ke raja.</translation>
    </message>
    <message>
        <source>Turn the board round.</source>
        <translation>Putar balik papan.</translation>
    </message>
    <message>
        <source>Play White against depth 3</source>
        <translation>Main Putih melawan kedalaman 3</translation>
    </message>
    <message>
        <source>The start position at depth 3</source>
        <translation>Posisi awal pada kedalaman 3</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mat dalam dua</translation>
    </message>
    <message>
        <source>A knight&apos;s fork</source>
        <translation>Garpu kuda</translation>
    </message>
    <message>
        <source>The horizon effect: a pawn that costs the queen</source>
        <translation>Efek cakrawala: pion yang dibayar dengan ratu</translation>
    </message>
    <message>
        <source>The horizon effect, cured by quiescence search</source>
        <translation>Efek cakrawala, diatasi dengan pencarian quiescence</translation>
    </message>
    <message>
        <source>Depth 1 against depth 3</source>
        <translation>Kedalaman 1 melawan kedalaman 3</translation>
    </message>
    <message>
        <source>Play Black against the full engine</source>
        <translation>Main Hitam melawan mesin lengkap</translation>
    </message>
    <message>
        <source>Count the lines of five moves</source>
        <translation>Hitung jalur sepanjang lima gerakan</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Catur</translation>
    </message>
    <message>
        <source>Game %1 is asked for, but no file is named.</source>
        <translation>Permainan %1 diminta, tetapi tidak ada berkas yang disebut.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Materi</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilitas</translation>
    </message>
    <message>
        <source>King safety</source>
        <translation>Keamanan raja</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Pusat</translation>
    </message>
    <message>
        <source>Pawn structure</source>
        <translation>Struktur pion</translation>
    </message>
    <message>
        <source>King tropism</source>
        <translation>Dekat ke raja</translation>
    </message>
    <message>
        <source>A queen counts 9, a rook 5, a bishop or knight 3 and a pawn 1.</source>
        <translation>Ratu bernilai 9, benteng 5, gajah atau kuda 3, dan pion 1.</translation>
    </message>
    <message>
        <source>A point for each move available, with no regard to checks, castling or en passant.</source>
        <translation>Satu poin untuk tiap gerakan yang tersedia, tanpa memandang sekak, rokade, atau en passant.</translation>
    </message>
    <message>
        <source>A king gains by a place on the wing behind its pawns, and loses by each attack on a square next to it.</source>
        <translation>Raja mendapat poin jika di sayap di belakang pionnya, dan kehilangan poin untuk tiap serangan ke petak di sebelahnya.</translation>
    </message>
    <message>
        <source>Points for standing in the centre and for attacking d4, e4, d5 and e5; the queen earns none, and the king only in the endgame.</source>
        <translation>Poin untuk berdiri di pusat dan menyerang d4, e4, d5, dan e5; ratu tidak mendapatnya, dan raja hanya di babak akhir.</translation>
    </message>
    <message>
        <source>A doubled or isolated pawn loses 2 points, and a passed pawn gains from 1 to 12 as it advances.</source>
        <translation>Pion bertumpuk atau terisolasi kehilangan 2 poin, dan pion bebas mendapat 1 hingga 12 seiring majunya.</translation>
    </message>
    <message>
        <source>Pieces gain by each step closer to the enemy king: the queen and knights above all, and the king once the enemy has only pawns.</source>
        <translation>Bidak mendapat poin untuk tiap langkah mendekati raja lawan: terutama ratu dan kuda, dan raja jika lawan tinggal pion.</translation>
    </message>
    <message>
        <source>There is no game or position here: the text is empty.</source>
        <translation>Tidak ada permainan atau posisi di sini: teksnya kosong.</translation>
    </message>
    <message>
        <source>There is no game or position here: %1 is not PGN, EPD or FEN.</source>
        <translation>Tidak ada permainan atau posisi di sini: %1 bukan PGN, EPD, atau FEN.</translation>
    </message>
    <message>
        <source>There is no game %1: the last is game %2.</source>
        <translation>Tidak ada permainan %1: yang terakhir permainan %2.</translation>
    </message>
    <message>
        <source>There is no position %1: the last is position %2.</source>
        <translation>Tidak ada posisi %1: yang terakhir posisi %2.</translation>
    </message>
    <message>
        <source>Position %1: %2</source>
        <translation>Posisi %1: %2</translation>
    </message>
    <message>
        <source>The line is too long: the limit is %1 characters.</source>
        <translation>Barisnya terlalu panjang: batasnya %1 karakter.</translation>
    </message>
    <message>
        <source>The variations lie too deep inside one another: the limit is %1.</source>
        <translation>Variasi bersarang terlalu dalam: batasnya %1.</translation>
    </message>
    <message>
        <source>The game is too long: the limit is %1 half-moves.</source>
        <translation>Permainan terlalu panjang: batasnya %1 setengah langkah.</translation>
    </message>
    <message>
        <source>The game is too large: the limit is %1 half-moves, variations included.</source>
        <translation>Permainan terlalu besar: batasnya %1 setengah langkah, termasuk variasi.</translation>
    </message>
    <message>
        <source>There are too many games or positions: the limit is %1.</source>
        <translation>Permainan atau posisi terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>The variation that begins here has no &quot;)&quot;.</source>
        <translation>Variasi yang dimulai di sini tidak punya &quot;)&quot;.</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Permainan %1: %2</translation>
    </message>
    <message>
        <source>Game %1, move %2 of a variation: %3</source>
        <translation>Permainan %1, gerakan %2 dalam variasi: %3</translation>
    </message>
    <message>
        <source>Game %1, move %2: %3</source>
        <translation>Permainan %1, gerakan %2: %3</translation>
    </message>
    <message>
        <source>%1 is not a tag. Write one such as [White &quot;Name&quot;].</source>
        <translation>%1 bukan tag. Tulis seperti [White &quot;Nama&quot;].</translation>
    </message>
    <message>
        <source>The comment %1 has no &quot;}&quot;.</source>
        <translation>Komentar %1 tidak punya &quot;}&quot;.</translation>
    </message>
    <message>
        <source>The tag %1 stands among the moves.</source>
        <translation>Tag %1 berada di antara gerakan.</translation>
    </message>
    <message>
        <source>The variant %1 is not standard chess.</source>
        <translation>Varian %1 bukan catur standar.</translation>
    </message>
    <message>
        <source>There are too many tags: the limit is %1.</source>
        <translation>Tag terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>A variation must come after the move that it replaces.</source>
        <translation>Variasi harus ditulis setelah gerakan yang digantikannya.</translation>
    </message>
    <message>
        <source>This &quot;)&quot; closes no variation.</source>
        <translation>&quot;)&quot; ini tidak menutup variasi apa pun.</translation>
    </message>
    <message>
        <source>The game has no half-move %1.</source>
        <translation>Permainan tidak punya setengah langkah %1.</translation>
    </message>
    <message>
        <source>%1 is illegal here.</source>
        <translation>%1 tidak sah di sini.</translation>
    </message>
    <message>
        <source>%1 has no king.</source>
        <translation>%1 tidak punya raja.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>%1 punya lebih dari satu raja.</translation>
    </message>
    <message>
        <source>%1 has %2 pawns: the limit is 8.</source>
        <translation>%1 punya %2 pion: batasnya 8.</translation>
    </message>
    <message>
        <source>%1 has too many pieces: its pawns and promoted pieces make %2, and the limit is 8.</source>
        <translation>Bidak %1 terlalu banyak: pion dan hasil promosinya berjumlah %2, sedangkan batasnya 8.</translation>
    </message>
    <message>
        <source>There is a pawn on %1, but none can stand on the first or last rank.</source>
        <translation>Ada pion di %1, padahal pion tidak dapat berada di baris pertama atau terakhir.</translation>
    </message>
    <message>
        <source>%1 cannot have a castling right without its king on %2 and a rook on %3.</source>
        <translation>%1 tidak dapat punya hak rokade tanpa raja di %2 dan benteng di %3.</translation>
    </message>
    <message>
        <source>%1 cannot be the en passant square: no pawn has just passed over it.</source>
        <translation>%1 tidak mungkin petak en passant: tidak ada pion yang baru melewatinya.</translation>
    </message>
    <message>
        <source>The kings stand side by side, so each would be in check.</source>
        <translation>Kedua raja bersebelahan, sehingga saling menyekak.</translation>
    </message>
    <message>
        <source>%1 is in check, but it is %2&apos;s turn.</source>
        <translation>%1 disekak, padahal ini giliran %2.</translation>
    </message>
    <message>
        <source>%1 is in check from %2 pieces, but one move gives two checks at most.</source>
        <translation>%1 disekak oleh %2 bidak, padahal satu gerakan paling banyak memberi dua sekak.</translation>
    </message>
    <message>
        <source>Rank %1, %2, has %3, which is neither a piece (KQRBNP) nor a number of squares.</source>
        <translation>Baris %1, %2, memuat %3, yang bukan bidak (KQRBNP) dan bukan jumlah petak.</translation>
    </message>
    <message>
        <source>Rank %1, %2, must have 8 squares, not %3.</source>
        <translation>Baris %1, %2, harus punya 8 petak, bukan %3.</translation>
    </message>
    <message>
        <source>%1 is not the board of a FEN, which has 8 ranks with / between them.</source>
        <translation>%1 bukan papan FEN, yang terdiri atas 8 baris dengan / di antaranya.</translation>
    </message>
    <message>
        <source>%1 is not a side to move. Write w or b.</source>
        <translation>%1 bukan pihak yang bergiliran. Tulis w atau b.</translation>
    </message>
    <message>
        <source>%1 is not a set of castling rights. Write some of KQkq, or -.</source>
        <translation>%1 bukan hak rokade. Tulis sebagian dari KQkq, atau -.</translation>
    </message>
    <message>
        <source>%1 is not an en passant square. Write one such as e3, or -.</source>
        <translation>%1 bukan petak en passant. Tulis seperti e3, atau -.</translation>
    </message>
    <message>
        <source>%1 is not a move counter, which is a whole number from 0 to %2.</source>
        <translation>%1 bukan pencacah gerakan, yaitu bilangan bulat dari 0 sampai %2.</translation>
    </message>
    <message>
        <source>%1 is not expected after the six fields of a FEN.</source>
        <translation>%1 tidak diharapkan setelah enam bagian FEN.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Gerakan %1: %2</translation>
    </message>
    <message>
        <source>%1 is illegal here: %2 is in check.</source>
        <translation>%1 tidak sah di sini: %2 sedang disekak.</translation>
    </message>
    <message>
        <source>%1 is illegal here: %2 has no such move.</source>
        <translation>%1 tidak sah di sini: %2 tidak punya gerakan itu.</translation>
    </message>
    <message>
        <source>%1 is ambiguous. Write one of: %2.</source>
        <translation>%1 bermakna ganda. Tulis salah satu dari: %2.</translation>
    </message>
    <message>
        <source>%1 is not a move. Write one such as e4, Nf3, O-O, e8=Q or g1f3.</source>
        <translation>%1 bukan gerakan. Tulis seperti e4, Nf3, O-O, e8=Q, atau g1f3.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Putih</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Hitam</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pion</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>kuda</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>gajah</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>benteng</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>ratu</translation>
    </message>
    <message>
        <source>king</source>
        <translation>raja</translation>
    </message>
    <message>
        <source>A position needs startpos or fen.</source>
        <translation>Posisi memerlukan startpos atau fen.</translation>
    </message>
    <message>
        <source>There is not enough memory for a table of %1 MB.</source>
        <translation>Memori tidak cukup untuk tabel %1 MB.</translation>
    </message>
    <message>
        <source>the Manhattan sum of the stickers</source>
        <translation>jumlah Manhattan stiker</translation>
    </message>
    <message>
        <source>corners that are not in their place</source>
        <translation>sudut yang tidak di tempatnya</translation>
    </message>
    <message>
        <source>corners that are twisted</source>
        <translation>sudut yang terpuntir</translation>
    </message>
    <message>
        <source>turns to put every corner in its place</source>
        <translation>putaran untuk menempatkan semua sudut</translation>
    </message>
    <message>
        <source>turns to untwist every corner</source>
        <translation>putaran untuk meluruskan semua sudut</translation>
    </message>
    <message>
        <source>the built-in pattern estimate</source>
        <translation>taksiran pola bawaan</translation>
    </message>
    <message>
        <source>The estimate h. Manhattan can overestimate; the other built-in ones never do.</source>
        <translation>Taksiran h. Manhattan dapat menaksir terlalu tinggi; taksiran bawaan lainnya tidak pernah.</translation>
    </message>
    <message>
        <source>%1 The search took 0 there.</source>
        <translation>%1 Pencarian memakai 0 di sana.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Rumus</translation>
    </message>
    <message>
        <source>Your own estimate h, such as %1. It may use %2, and the functions %3.</source>
        <translation>Taksiran h Anda sendiri, seperti %1. Boleh memakai %2, dan fungsi %3.</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Rumus Anda</translation>
    </message>
    <message>
        <source>Run the algorithm once with each choice, or A* if it uses no estimate.</source>
        <translation>Jalankan algoritma sekali untuk tiap pilihan, atau A* jika algoritmanya tanpa taksiran.</translation>
    </message>
    <message>
        <source>This game has too many endings to write out: the limit is %1. Play some moves first, or take a smaller board.</source>
        <translation>Akhir permainan ini terlalu banyak untuk ditulis: batasnya %1. Mainkan dahulu beberapa gerakan, atau pakai papan yang lebih kecil.</translation>
    </message>
    <message>
        <source>The moves of every win…</source>
        <translation>Gerakan setiap kemenangan…</translation>
    </message>
    <message>
        <source>The moves of every loss…</source>
        <translation>Gerakan setiap kekalahan…</translation>
    </message>
    <message>
        <source>The moves of every draw…</source>
        <translation>Gerakan setiap hasil seri…</translation>
    </message>
    <message>
        <source>It wins the largest share of the endings, %1.</source>
        <translation>Gerakan ini memenangi bagian terbesar dari akhir permainan, %1.</translation>
    </message>
    <message>
        <source>Greedy (one move)</source>
        <translation>Greedy (satu gerakan)</translation>
    </message>
    <message>
        <source>Plays for the most seeds now, and prefers an extra turn.</source>
        <translation>Mengejar biji terbanyak saat ini, dan mengutamakan giliran tambahan.</translation>
    </message>
    <message>
        <source>Best chance (one move)</source>
        <translation>Peluang terbaik (satu gerakan)</translation>
    </message>
    <message>
        <source>Plays the house with the highest share of won endings, which may lose to best play.</source>
        <translation>Memainkan lubang dengan bagian kemenangan tertinggi, yang bisa kalah oleh permainan terbaik.</translation>
    </message>
    <message>
        <source>It chooses a move, and does not count endings.</source>
        <translation>Algoritma ini memilih gerakan, dan tidak menghitung akhir permainan.</translation>
    </message>
    <message>
        <source>It counts endings, and does not choose a move.</source>
        <translation>Algoritma ini menghitung akhir permainan, dan tidak memilih gerakan.</translation>
    </message>
    <message>
        <source>The tuned solver: the exact value and a perfect game, or the endings counted by merging equal positions.</source>
        <translation>Pemecah cepat: nilai tepat dan permainan sempurna, atau jumlah akhir permainan dengan menggabungkan posisi yang sama.</translation>
    </message>
    <message numerus="yes">
        <source>%1 sows house %2 and captures %n seed(s).</source>
        <translation>
            <numerusform>%1 menabur lubang %2 dan menangkap %Ln biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sows house %2, ends in the store and moves again.</source>
        <translation>%1 menabur lubang %2, berakhir di lumbung, dan bergerak lagi.</translation>
    </message>
    <message>
        <source>%1 sows house %2.</source>
        <translation>%1 menabur lubang %2.</translation>
    </message>
    <message>
        <source>A row is empty, so the game ends: a draw, with %1 each.</source>
        <translation>Satu baris kosong, jadi permainan usai: seri, masing-masing %1.</translation>
    </message>
    <message>
        <source>A row is empty, so the game ends: %1 wins by %2 to %3.</source>
        <translation>Satu baris kosong, jadi permainan usai: %1 menang %2 lawan %3.</translation>
    </message>
    <message>
        <source>Endings: %1. %2 wins %3, loses %4 and draws %5.</source>
        <translation>Akhir permainan: %1. %2 menang %3, kalah %4, dan seri %5.</translation>
    </message>
    <message>
        <source>%1, %2 to move</source>
        <translation>%1, giliran %2</translation>
    </message>
    <message>
        <source>always capturing</source>
        <translation>selalu menangkap</translation>
    </message>
    <message>
        <source>all endings</source>
        <translation>semua akhir</translation>
    </message>
    <message>
        <source>%1 plays house %2.</source>
        <translation>%1 memainkan lubang %2.</translation>
    </message>
    <message>
        <source>At depth %1, house %2 is best for %3, with an estimate of %4.</source>
        <translation>Pada kedalaman %1, lubang %2 terbaik bagi %3, dengan taksiran %4.</translation>
    </message>
    <message>
        <source>The value is 0: best play draws. %1 plays house %2.</source>
        <translation>Nilainya 0: permainan terbaik berakhir seri. %1 memainkan lubang %2.</translation>
    </message>
    <message>
        <source>The value is %1: with best play %2 wins by %3. %4 plays house %5.</source>
        <translation>Nilainya %1: dengan permainan terbaik %2 menang %3 biji. %4 memainkan lubang %5.</translation>
    </message>
    <message>
        <source>extra turns, then the most seeds won</source>
        <translation>giliran tambahan, lalu biji terbanyak</translation>
    </message>
    <message>
        <source>%1 is negative: a pit holds 0 seeds or more.</source>
        <translation>%1 negatif: lubang berisi 0 biji atau lebih.</translation>
    </message>
    <message>
        <source>%1 is not two rows of houses, each with its store last, such as 4,4,4,0/4,4,4,0.</source>
        <translation>%1 bukan dua baris lubang yang masing-masing diakhiri lumbung, seperti 4,4,4,0/4,4,4,0.</translation>
    </message>
    <message>
        <source>The rows of %1 are uneven: the first has %2 numbers and the second %3.</source>
        <translation>Baris pada %1 tidak sama panjang: yang pertama %2 bilangan dan yang kedua %3.</translation>
    </message>
    <message>
        <source>Each row of %1 needs from 1 to %2 houses, and then its store.</source>
        <translation>Tiap baris pada %1 memerlukan 1 sampai %2 lubang, lalu lumbungnya.</translation>
    </message>
    <message>
        <source>The houses hold %1 seeds: the limit is %2.</source>
        <translation>Lubang-lubang berisi %1 biji: batasnya %2.</translation>
    </message>
    <message>
        <source>A store holds too many seeds: the limit is %1.</source>
        <translation>Biji dalam lumbung terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Proved: best play draws.</source>
        <translation>Terbukti: permainan terbaik berakhir seri.</translation>
    </message>
    <message>
        <source>Proved: with best play %1 wins by %2.</source>
        <translation>Terbukti: dengan permainan terbaik %1 menang %2 biji.</translation>
    </message>
    <message>
        <source>There are too many endings to count in the time, so this is an estimate: it wins about %1 of them.</source>
        <translation>Akhir permainan terlalu banyak untuk dihitung dalam waktunya, jadi ini taksiran: gerakan ini memenangi sekitar %1.</translation>
    </message>
    <message>
        <source>The position is too big for the thinking time, so this is an estimate: at depth %1, %2 for %3.</source>
        <translation>Posisi terlalu besar untuk waktu berpikirnya, jadi ini taksiran: pada kedalaman %1, %2 bagi %3.</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Lubang</translation>
    </message>
    <message>
        <source>The houses on each side, from 1 to %1.</source>
        <translation>Jumlah lubang di tiap sisi, dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Biji</translation>
    </message>
    <message>
        <source>The seeds in each house at the start, from 1 to %1.</source>
        <translation>Jumlah biji di tiap lubang pada awalnya, dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Gerakan pertama</translation>
    </message>
    <message>
        <source>Who moves first.</source>
        <translation>Siapa yang bergerak pertama.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Any position to start from, such as 4,4,4,0/4,4,4,0: the mover&apos;s houses and store, then the opponent&apos;s.</source>
        <translation>Posisi awal apa saja, seperti 4,4,4,0/4,4,4,0: lubang dan lumbung pemain yang bergiliran, lalu milik lawan.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Tangkapan</translation>
    </message>
    <message>
        <source>Whether a last seed in an empty house of yours captures only if there are seeds opposite, or always.</source>
        <translation>Apakah biji terakhir di lubang kosong Anda hanya menangkap jika ada biji di seberang, atau selalu.</translation>
    </message>
    <message>
        <source>If occupied</source>
        <translation>Jika berisi</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Selalu</translation>
    </message>
    <message>
        <source>Best chance</source>
        <translation>Peluang terbaik</translation>
    </message>
    <message>
        <source>The computer resigns a proved loss</source>
        <translation>Komputer menyerah jika terbukti kalah</translation>
    </message>
    <message>
        <source>The computer gives up once it has proved that it loses to best play.</source>
        <translation>Komputer menyerah setelah membuktikan bahwa ia kalah oleh permainan terbaik.</translation>
    </message>
    <message>
        <source>Beside each house</source>
        <translation>Di samping tiap lubang</translation>
    </message>
    <message>
        <source>Whether the board shows each house&apos;s share of won endings and its minimax value.</source>
        <translation>Apakah papan menampilkan bagian kemenangan dan nilai minimax tiap lubang.</translation>
    </message>
    <message>
        <source>Share and value</source>
        <translation>Bagian dan nilai</translation>
    </message>
    <message>
        <source>The houses played so far, such as &quot;3 6 1&quot;. The search starts after them.</source>
        <translation>Lubang yang sudah dimainkan, seperti &quot;3 6 1&quot;. Pencarian dimulai sesudahnya.</translation>
    </message>
    <message>
        <source>The side to move has given up.</source>
        <translation>Pihak yang bergiliran telah menyerah.</translation>
    </message>
    <message>
        <source>Find the best move, or count every way in which the game can end.</source>
        <translation>Cari gerakan terbaik, atau hitung semua cara permainan dapat berakhir.</translation>
    </message>
    <message>
        <source>All endings</source>
        <translation>Semua akhir</translation>
    </message>
    <message>
        <source>to the end</source>
        <translation>sampai akhir</translation>
    </message>
    <message>
        <source>Kalah(3,1): the best chance is not the best move</source>
        <translation>Kalah(3,1): peluang terbaik bukan gerakan terbaik</translation>
    </message>
    <message>
        <source>Play Kalah(6,4) against the computer</source>
        <translation>Main Kalah(6,4) melawan komputer</translation>
    </message>
    <message>
        <source>Play Kalah(4,3) against perfect play</source>
        <translation>Main Kalah(4,3) melawan permainan sempurna</translation>
    </message>
    <message>
        <source>Greedy against best chance, on Kalah(3,3)</source>
        <translation>Greedy melawan peluang terbaik, pada Kalah(3,3)</translation>
    </message>
    <message>
        <source>Kalah(2,1): its three endings</source>
        <translation>Kalah(2,1): ketiga akhirnya</translation>
    </message>
    <message>
        <source>Kalah(2,1), always capturing</source>
        <translation>Kalah(2,1), selalu menangkap</translation>
    </message>
    <message>
        <source>Kalah(1,2): one move, and a loss</source>
        <translation>Kalah(1,2): satu gerakan, lalu kalah</translation>
    </message>
    <message>
        <source>Kalah(1,3): one move, and a win</source>
        <translation>Kalah(1,3): satu gerakan, lalu menang</translation>
    </message>
    <message>
        <source>Kalah(3,3): a walk of 2,703,787 nodes</source>
        <translation>Kalah(3,3): penelusuran 2.703.787 simpul</translation>
    </message>
    <message>
        <source>Kalah(4,2): 917 million endings without a walk</source>
        <translation>Kalah(4,2): 917 juta akhir tanpa penelusuran</translation>
    </message>
    <message>
        <source>Solve Kalah(6,4)</source>
        <translation>Pecahkan Kalah(6,4)</translation>
    </message>
    <message>
        <source>Kalah</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Move %1, house %2, comes after the end of the game.</source>
        <translation>Gerakan %1, lubang %2, berada setelah permainan usai.</translation>
    </message>
    <message>
        <source>Move %1: %2 has no seeds to sow in house %3.</source>
        <translation>Gerakan %1: %2 tidak punya biji untuk ditabur di lubang %3.</translation>
    </message>
    <message>
        <source>Count a win for %1: W.</source>
        <translation>Hitung satu kemenangan bagi %1: M.</translation>
    </message>
    <message>
        <source>Count a loss for %1: L.</source>
        <translation>Hitung satu kekalahan bagi %1: K.</translation>
    </message>
    <message>
        <source>Count a draw: D.</source>
        <translation>Hitung satu hasil seri: S.</translation>
    </message>
    <message>
        <source>Call WALK on the position, to count every way in which the game can end.</source>
        <translation>Panggil TELUSUR pada posisi ini, untuk menghitung semua cara permainan dapat berakhir.</translation>
    </message>
    <message>
        <source>Push the position on the stack, to count every way in which the game can end.</source>
        <translation>Masukkan posisi ke tumpukan, untuk menghitung semua cara permainan dapat berakhir.</translation>
    </message>
    <message>
        <source>Call WALK on the new position.</source>
        <translation>Panggil TELUSUR pada posisi baru.</translation>
    </message>
    <message>
        <source>Push the new position.</source>
        <translation>Masukkan posisi baru ke tumpukan.</translation>
    </message>
    <message>
        <source>The game goes on. %1 has these houses to try: %2.</source>
        <translation>Permainan berlanjut. %1 dapat mencoba lubang ini: %2.</translation>
    </message>
    <message>
        <source>Every first move has been tried, so the walk is over.</source>
        <translation>Semua gerakan pertama sudah dicoba, jadi penelusuran selesai.</translation>
    </message>
    <message>
        <source>Nothing is left to try here. Return, and take back house %1.</source>
        <translation>Tidak ada lagi yang dapat dicoba di sini. Kembali, dan batalkan lubang %1.</translation>
    </message>
    <message>
        <source>Nothing is left to try here. Pop the position, which takes back house %1.</source>
        <translation>Tidak ada lagi yang dapat dicoba di sini. Keluarkan posisi dari tumpukan, yang membatalkan lubang %1.</translation>
    </message>
    <message>
        <source>Backtracking, recursive</source>
        <translation>Runut balik, rekursif</translation>
    </message>
    <message>
        <source>Plays out every game. The calls that are waiting remember the way back.</source>
        <translation>Memainkan setiap permainan sampai usai. Panggilan yang menunggu mengingat jalan kembali.</translation>
    </message>
    <message>
        <source>call WALK(the position)</source>
        <translation>panggil TELUSUR(posisi)</translation>
    </message>
    <message>
        <source>WALK(p):</source>
        <translation>TELUSUR(p):</translation>
    </message>
    <message>
        <source>if the game is over: count a W, L or D</source>
        <translation>jika permainan usai: hitung M, K, atau S</translation>
    </message>
    <message>
        <source>else, for each house h with seeds:</source>
        <translation>jika tidak, untuk tiap lubang h yang berisi:</translation>
    </message>
    <message>
        <source>sow h, call WALK(the new position)</source>
        <translation>tabur h, panggil TELUSUR(posisi baru)</translation>
    </message>
    <message>
        <source>return, and take the last move back</source>
        <translation>kembali, dan batalkan gerakan terakhir</translation>
    </message>
    <message>
        <source>Backtracking, iterative</source>
        <translation>Runut balik, iteratif</translation>
    </message>
    <message>
        <source>The same walk as a loop. A stack of its own remembers the way back.</source>
        <translation>Penelusuran yang sama sebagai perulangan. Tumpukannya sendiri mengingat jalan kembali.</translation>
    </message>
    <message>
        <source>push the position</source>
        <translation>masukkan posisi ke tumpukan</translation>
    </message>
    <message>
        <source>while the stack is not empty: p ← its top</source>
        <translation>selama tumpukan berisi: p ← puncaknya</translation>
    </message>
    <message>
        <source>if p is new and over: count a W, L or D</source>
        <translation>jika p baru dan usai: hitung M, K, atau S</translation>
    </message>
    <message>
        <source>else if p is new: list its houses as untried</source>
        <translation>jika p baru: catat lubangnya belum dicoba</translation>
    </message>
    <message>
        <source>else if a house is untried: sow it, push that</source>
        <translation>jika ada yang belum dicoba: tabur, masukkan</translation>
    </message>
    <message>
        <source>else: pop p</source>
        <translation>jika tidak: keluarkan p</translation>
    </message>
    <message>
        <source>untried</source>
        <translation>sisa</translation>
    </message>
    <message>
        <source>The houses that are still to be tried in each position.</source>
        <translation>Lubang yang masih harus dicoba pada tiap posisi.</translation>
    </message>
    <message>
        <source>Waiting calls, latest first</source>
        <translation>Panggilan menunggu, dari terbaru</translation>
    </message>
    <message>
        <source>Explicit stack, top first</source>
        <translation>Tumpukan eksplisit, dari puncak</translation>
    </message>
    <message>
        <source>House %1: wins %2, losses %3, draws %4</source>
        <translation>Lubang %1: menang %2, kalah %3, seri %4</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>menang</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>kalah</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>seri</translation>
    </message>
    <message>
        <source>houses \ seeds</source>
        <translation>lubang \ biji</translation>
    </message>
    <message>
        <source>The table of values…</source>
        <translation>Tabel nilai…</translation>
    </message>
    <message>
        <source>how many files away the goal is</source>
        <translation>selisih kolom ke tujuan</translation>
    </message>
    <message>
        <source>how many ranks away the goal is</source>
        <translation>selisih baris ke tujuan</translation>
    </message>
    <message>
        <source>The board is too large for a formula: the limit is %1 a side.</source>
        <translation>Papan terlalu besar untuk rumus: batasnya %1 per sisi.</translation>
    </message>
    <message>
        <source>The estimate h. The built-in one never overestimates.</source>
        <translation>Taksiran h. Taksiran bawaan tidak pernah terlalu tinggi.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Bawaan</translation>
    </message>
    <message>
        <source>The tree is nested too deeply: the limit is %1 levels.</source>
        <translation>Pohon bersarang terlalu dalam: batasnya %1 aras.</translation>
    </message>
    <message>
        <source>The tree has too many nodes: the limit is %1.</source>
        <translation>Simpul pohon terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>%1 is not a depth and a branching, such as 3x2.</source>
        <translation>%1 bukan kedalaman dan percabangan seperti 3x2.</translation>
    </message>
    <message>
        <source>The list that begins %1 is never closed.</source>
        <translation>Daftar yang diawali %1 tidak pernah ditutup.</translation>
    </message>
    <message>
        <source>There is no tree. Write nested lists, such as [[3, 12], [2, 4]].</source>
        <translation>Tidak ada pohon. Tulis daftar bersarang, seperti [[3, 12], [2, 4]].</translation>
    </message>
    <message>
        <source>Line %1, character %2:</source>
        <translation>Baris %1, karakter %2:</translation>
    </message>
    <message>
        <source>Character %1:</source>
        <translation>Karakter %1:</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>Ada nilai yang hilang di sini.</translation>
    </message>
    <message>
        <source>%1 closes no list.</source>
        <translation>%1 tidak menutup daftar apa pun.</translation>
    </message>
    <message>
        <source>This list is empty. A node needs at least one child.</source>
        <translation>Daftar ini kosong. Simpul memerlukan paling sedikit satu anak.</translation>
    </message>
    <message>
        <source>%1 looks like the rest of a number, but a comma parts two values. Write 1000 and 1.05.</source>
        <translation>%1 tampak seperti sisa suatu bilangan, padahal koma memisahkan dua nilai. Tulis 1000 dan 1.05.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Pohon</translation>
    </message>
    <message>
        <source>Nested lists of leaf values, such as [[3, 12], [2, 4]]. The root maximises. At most %1 levels.</source>
        <translation>Daftar bersarang berisi nilai daun, seperti [[3, 12], [2, 4]]. Akar memaksimumkan. Paling banyak %1 aras.</translation>
    </message>
    <message>
        <source>Random tree…</source>
        <translation>Pohon acak…</translation>
    </message>
    <message>
        <source>The depth and the branching, such as 3x2. The seed decides the leaves.</source>
        <translation>Kedalaman dan percabangan, seperti 3x2. Seed menentukan daunnya.</translation>
    </message>
    <message>
        <source>Open a tree…</source>
        <translation>Buka pohon…</translation>
    </message>
    <message>
        <source>A text file that holds the tree.</source>
        <translation>Berkas teks yang memuat pohon.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>The children as written, or reordered for the most or the fewest cut-offs.</source>
        <translation>Anak seperti yang ditulis, atau diurutkan ulang agar pemangkasan terbanyak atau tersedikit.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Seperti ditulis</translation>
    </message>
    <message>
        <source>Best case</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Terburuk</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>Run alpha-beta on the tree as written, in its best case and in its worst.</source>
        <translation>Jalankan alfa-beta pada pohon seperti ditulis, pada kasus terbaik, dan pada kasus terburuknya.</translation>
    </message>
    <message>
        <source>Eight leaves, by alpha-beta</source>
        <translation>Delapan daun, dengan alfa-beta</translation>
    </message>
    <message>
        <source>Eight leaves, by minimax</source>
        <translation>Delapan daun, dengan minimax</translation>
    </message>
    <message>
        <source>Russell and Norvig&apos;s two-ply tree</source>
        <translation>Pohon dua aras Russell dan Norvig</translation>
    </message>
    <message>
        <source>A cut-off by an α from three levels up</source>
        <translation>Pemangkasan oleh α dari tiga aras di atas</translation>
    </message>
    <message>
        <source>A random tree of 81 leaves</source>
        <translation>Pohon acak dengan 81 daun</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>Pohon permainan</translation>
    </message>
    <message>
        <source>The root cannot be removed.</source>
        <translation>Akar tidak dapat dihapus.</translation>
    </message>
    <message>
        <source>%1 has no sibling to change places with.</source>
        <translation>%1 tidak punya saudara untuk bertukar tempat.</translation>
    </message>
    <message numerus="yes">
        <source>A game tree of depth %1 with %n leaf(s)</source>
        <translation>
            <numerusform>Pohon permainan berkedalaman %1 dengan %Ln daun</numerusform>
        </translation>
    </message>
    <message>
        <source>The root is a leaf, worth %1.</source>
        <translation>Akarnya daun, bernilai %1.</translation>
    </message>
    <message>
        <source>The value is %1. MAX plays move %2, and the best line is %3.</source>
        <translation>Nilainya %1. MAX memainkan gerakan %2, dan jalur terbaiknya %3.</translation>
    </message>
    <message>
        <source>%1. %2 plays %3, to %4</source>
        <translation>%1. %2 memilih %3, ke %4</translation>
    </message>
    <message>
        <source>Go down from %1 to %2, its child number %3.</source>
        <translation>Turun dari %1 ke %2, anaknya yang ke-%3.</translation>
    </message>
    <message>
        <source>%1 is a leaf, so read its value: %2.</source>
        <translation>%1 adalah daun, jadi baca nilainya: %2.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>akar</translation>
    </message>
    <message>
        <source>evaluated</source>
        <translation>dinilai</translation>
    </message>
    <message>
        <source>Leaves scored by a game search.</source>
        <translation>Daun yang dinilai oleh pencarian permainan.</translation>
    </message>
    <message>
        <source>Successors turned away without a visit: already seen, attacked, over the bound, stale, killed or cut off. A cut branch counts once, whatever lies below it.</source>
        <translation>Suksesor yang ditolak tanpa dikunjungi: sudah pernah dilihat, diserang, melewati batas, usang, dimatikan, atau dipangkas. Satu cabang yang dipangkas dihitung sekali, apa pun isinya.</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>terakhir</translation>
    </message>
    <message>
        <source>check</source>
        <translation>sekak</translation>
    </message>
    <message>
        <source>line</source>
        <translation>jalur</translation>
    </message>
    <message>
        <source>best</source>
        <translation>terbaik</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>dipangkas</translation>
    </message>
    <message>
        <source>There are too many endings to count quickly. Play some moves, or choose the task All endings with the fast solver.</source>
        <translation>Akhir permainan terlalu banyak untuk dihitung cepat. Mainkan beberapa gerakan, atau pilih tugas Semua akhir dengan pemecah cepat.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>House %1</source>
        <translation>Lubang %1</translation>
    </message>
    <message>
        <source>How %1 fares in the endings (%2)</source>
        <translation>Hasil %1 pada akhir permainan (%2)</translation>
    </message>
    <message>
        <source>house</source>
        <translation>lubang</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Gambar</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1 menang %2 biji</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 menyerah</translation>
    </message>
    <message>
        <source>Capture: %1</source>
        <translation>Tangkapan: %1</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Giliran tambahan</translation>
    </message>
    <message>
        <source>won</source>
        <translation>menang</translation>
    </message>
    <message>
        <source>sown</source>
        <translation>ditabur</translation>
    </message>
    <message>
        <source>last seed</source>
        <translation>biji terakhir</translation>
    </message>
    <message>
        <source>won: share of endings</source>
        <translation>menang: bagian dari akhir</translation>
    </message>
    <message>
        <source>≈ estimate</source>
        <translation>≈ taksiran</translation>
    </message>
    <message>
        <source>Chart of the endings…</source>
        <translation>Diagram akhir permainan…</translation>
    </message>
    <message>
        <source>Attacked squares are not marked while you predict.</source>
        <translation>Petak yang diserang tidak ditandai selama Anda menebak.</translation>
    </message>
    <message>
        <source>best line</source>
        <translation>jalur terbaik</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (skala log)</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 pada %2: %3</translation>
    </message>
    <message>
        <source>%1 at %2: at least %3</source>
        <translation>%1 pada %2: paling sedikit %3</translation>
    </message>
    <message>
        <source>Leaves evaluated</source>
        <translation>Daun dinilai</translation>
    </message>
    <message>
        <source>Check my trace…</source>
        <translation>Periksa penelusuran saya…</translation>
    </message>
    <message>
        <source>Make worksheets…</source>
        <translation>Buat lembar kerja…</translation>
    </message>
    <message>
        <source>Mark answers…</source>
        <translation>Nilai jawaban…</translation>
    </message>
    <message>
        <source>Your working</source>
        <translation>Pengerjaan Anda</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Kunci jawaban</translation>
    </message>
    <message>
        <source>Name a folder for the worksheet&apos;s files.</source>
        <translation>Sebutkan folder untuk berkas lembar kerja.</translation>
    </message>
    <message>
        <source>This is a file, not a folder.</source>
        <translation>Ini berkas, bukan folder.</translation>
    </message>
    <message>
        <source>This file exists already, and a worksheet never replaces one. Choose another folder.</source>
        <translation>Berkas ini sudah ada, dan lembar kerja tidak pernah menimpa berkas. Pilih folder lain.</translation>
    </message>
    <message>
        <source>The folder cannot be written: %1.</source>
        <translation>Folder tidak dapat ditulis: %1.</translation>
    </message>
    <message>
        <source>A race needs two algorithms with steps to watch, and this task has fewer.</source>
        <translation>Lomba memerlukan dua algoritma yang punya langkah, sedangkan tugas ini punya kurang dari itu.</translation>
    </message>
    <message>
        <source>Your own heuristic…</source>
        <translation>Heuristik Anda sendiri…</translation>
    </message>
    <message>
        <source>Stopped: the true count is at least this.</source>
        <translation>Dihentikan: jumlah sebenarnya paling sedikit sebesar ini.</translation>
    </message>
    <message>
        <source>Run to the next</source>
        <translation>Jalankan sampai</translation>
    </message>
    <message>
        <source>Run back to the last</source>
        <translation>Mundur sampai</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Pemangkasan</translation>
    </message>
    <message>
        <source>New depth</source>
        <translation>Kedalaman baru</translation>
    </message>
    <message>
        <source>Step that touches a square or node…</source>
        <translation>Langkah yang menyentuh petak atau simpul…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Mengapa?</translation>
    </message>
    <message>
        <source>Back from “Why?”</source>
        <translation>Kembali dari “Mengapa?”</translation>
    </message>
    <message>
        <source>Copied the run code %1</source>
        <translation>Kode jalan %1 tersalin</translation>
    </message>
    <message numerus="yes">
        <source>Copied a run code of %n character(s).</source>
        <translation>
            <numerusform>Kode jalan sepanjang %Ln karakter tersalin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a run code</source>
        <translation>Buka kode jalan</translation>
    </message>
    <message>
        <source>There is no run code on the clipboard. Type one, from lab1: to its end.</source>
        <translation>Tidak ada kode jalan di papan klip. Ketik kodenya, dari lab1: sampai ujungnya.</translation>
    </message>
    <message>
        <source>Copy the run code</source>
        <translation>Salin kode jalan</translation>
    </message>
    <message>
        <source>Paste a run code</source>
        <translation>Tempel kode jalan</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Mode proyektor</translation>
    </message>
    <message>
        <source>something that cannot be replaced has its name</source>
        <translation>namanya dipakai oleh sesuatu yang tidak dapat diganti</translation>
    </message>
    <message>
        <source>it cannot be moved into place</source>
        <translation>tidak dapat dipindahkan ke tempatnya</translation>
    </message>
    <message>
        <source>%1 does not end in .gif, .pdf or .png, which hold several steps.</source>
        <translation>%1 tidak berakhiran .gif, .pdf, atau .png, yang dapat memuat beberapa langkah.</translation>
    </message>
    <message>
        <source>Copy from here into a slide. It needs the packages amssymb and tikz.</source>
        <translation>Salin mulai dari sini ke slide. Diperlukan paket amssymb dan tikz.</translation>
    </message>
    <message>
        <source>At node “%1”, %2 chooses among the values %3. What value goes up?</source>
        <translation>Di simpul “%1”, %2 memilih di antara nilai %3. Nilai berapa yang naik?</translation>
    </message>
    <message>
        <source>Node “%1” was given α = %2 and β = %3, and %4 now has v = %5 there. Is the next branch, %6, cut off?</source>
        <translation>Simpul “%1” menerima α = %2 dan β = %3, dan %4 kini memiliki v = %5 di sana. Apakah cabang berikutnya, %6, dipangkas?</translation>
    </message>
    <message>
        <source>The estimates h: %1.</source>
        <translation>Taksiran h: %1.</translation>
    </message>
    <message>
        <source>Write each position as the houses that lead to it, with commas between positions, in this form:
root, 1, 1 2, 1 2 1, …</source>
        <translation>Tulis setiap posisi sebagai lubang-lubang yang menuju ke sana, dengan koma di antara posisi, dalam bentuk ini:
akar, 1, 1 2, 1 2 1, …</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon ruang status</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>jarak</translation>
    </message>
    <message>
        <source>cubes</source>
        <translation>kubus</translation>
    </message>
    <message>
        <source>The number of cubes at each distance…</source>
        <translation>Banyak kubus pada tiap jarak…</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 memerlukan nilai.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Pemakaian:</translation>
    </message>
    <message>
        <source>Positionals:</source>
        <translation>Argumen:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opsi:</translation>
    </message>
    <message>
        <source>Subcommands:</source>
        <translation>Perintah:</translation>
    </message>
    <message>
        <source>[OPTIONS]</source>
        <translation>[OPSI]</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>PERINTAH</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <extracomment>A square, a side and a piece: &quot;e2, White pawn&quot;.</extracomment>
        <translation>%1, %3 %2</translation>
    </message>
    <message>
        <source>This unsaved work is damaged, or was left by a newer Puzzle Lab.</source>
        <translation>Salinan pekerjaan ini rusak, atau berasal dari Puzzle Lab yang lebih baru.</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.epd *.fen *.txt)</source>
        <translation>Berkas catur (*.pgn *.epd *.fen *.txt)</translation>
    </message>
    <message>
        <source>Game trees (*.tree *.txt)</source>
        <translation>Pohon permainan (*.tree *.txt)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Pekerjaan belum disimpan</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2.</source>
        <translation>Dihentikan setelah %1 dari %2.</translation>
    </message>
    <message>
        <source>Reading %1 of %2</source>
        <translation>Membaca %1 dari %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>It cannot be given with --%1. Leave one of them out.</source>
        <translation>Opsi ini tidak dapat diberikan bersama --%1. Hilangkan salah satunya.</translation>
    </message>
    <message>
        <source>It says how to read a file, and no such file is named.</source>
        <translation>Opsi ini mengatur cara membaca berkas, tetapi berkasnya tidak disebutkan.</translation>
    </message>
    <message>
        <source>Every algorithm is compared, unless --vary names an option to compare under this one.</source>
        <translation>Semua algoritma dibandingkan, kecuali jika --vary menyebut opsi yang akan dibandingkan dengan algoritma ini.</translation>
    </message>
    <message>
        <source>This task has no use for it. Leave it out, or choose another --task.</source>
        <translation>Tugas ini tidak memakainya. Hilangkan opsi ini, atau pilih --task lain.</translation>
    </message>
    <message>
        <source>It has no effect with %1. Leave it out.</source>
        <translation>Opsi ini tidak berpengaruh bersama %1. Hilangkan saja.</translation>
    </message>
    <message>
        <source>Makes the same pages again: give the seed from their worksheet.json. The default is a new secret one.</source>
        <translation>Membuat ulang halaman yang sama: berikan seed dari worksheet.json-nya. Bawaannya seed baru yang rahasia.</translation>
    </message>
    <message>
        <source>Nodes of equal priority must be visited as the page says. Otherwise either may come first; the order of neighbours is always binding.</source>
        <translation>Simpul berprioritas sama harus dikunjungi sesuai aturan di halaman. Tanpa opsi ini, mana pun boleh lebih dulu; urutan tetangga selalu mengikat.</translation>
    </message>
    <message>
        <source>It is given twice, as %1 and as %2, and takes one value.</source>
        <translation>Opsi ini diberikan dua kali, sebagai %1 dan %2, padahal hanya menerima satu nilai.</translation>
    </message>
    <message>
        <source>Frames of this name are there already: %1. Delete them, or choose another name.</source>
        <translation>Bingkai dengan nama ini sudah ada: %1. Hapus dulu, atau pilih nama lain.</translation>
    </message>
    <message>
        <source>The header lacks the column %1. Give that heading to the column with those answers.</source>
        <translation>Baris judul kolom tidak memuat kolom %1. Berikan judul itu pada kolom yang berisi jawaban tersebut.</translation>
    </message>
    <message>
        <source>The code, id and name disagree: page %1 is for %2, but the row says %3.</source>
        <translation>Kode, NIM, dan nama tidak cocok: halaman %1 untuk %2, tetapi baris ini menyebut %3.</translation>
    </message>
    <message>
        <source>%1 could be a title or a student. Delete it, or put a header above the students: ID and Name, or NIM and Nama.</source>
        <translation>%1 bisa berupa judul atau mahasiswa. Hapus baris itu, atau beri judul kolom di atas para mahasiswa: NIM dan Nama, atau ID dan Name.</translation>
    </message>
    <message>
        <source>%1 is more than an id and a name. Put a header above the students that says which columns those are: ID and Name, or NIM and Nama.</source>
        <translation>%1 berisi lebih dari NIM dan nama. Beri judul kolom di atas para mahasiswa untuk menunjukkan kolomnya: NIM dan Nama, atau ID dan Name.</translation>
    </message>
    <message>
        <source>%1 may not be the student&apos;s own name. Call that column Name or Nama if it is, and delete it if not.</source>
        <translation>%1 mungkin bukan nama mahasiswa itu sendiri. Jika memang namanya, beri kolom itu judul Nama atau Name; jika bukan, hapus kolom itu.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a name or an id with commas in quotes, or give the extra column a heading.</source>
        <translation>Baris ini punya lebih banyak sel daripada baris judul kolom. Apit nama atau NIM yang berkoma dengan tanda kutip, atau beri judul pada kolom tambahannya.</translation>
    </message>
    <message>
        <source>%1 has no student&apos;s id or name where the header says. Mend the row, or delete it.</source>
        <translation>%1 tidak memuat NIM atau nama mahasiswa di kolom yang semestinya. Perbaiki baris itu, atau hapus.</translation>
    </message>
    <message>
        <source>%1 stands above the header, but could be a student. Move it below, or delete it.</source>
        <translation>%1 berada di atas baris judul kolom, tetapi mungkin seorang mahasiswa. Pindahkan ke bawah, atau hapus.</translation>
    </message>
    <message>
        <source>Line %1 may be this student&apos;s, but it is not certain whose it is.</source>
        <translation>Baris %1 mungkin milik mahasiswa ini, tetapi pemiliknya tidak pasti.</translation>
    </message>
    <message>
        <source>The marks would replace the answers or a file of the worksheet. Choose another name.</source>
        <translation>Nilai akan menimpa jawaban atau salah satu berkas lembar kerja. Pilih nama lain.</translation>
    </message>
    <message>
        <source>The answer is too long: the limit is %1 characters.</source>
        <translation>Jawabannya terlalu panjang: batasnya %1 karakter.</translation>
    </message>
    <message>
        <source>This is a list of edges, not of visits.</source>
        <translation>Ini daftar sisi, bukan daftar kunjungan.</translation>
    </message>
    <message>
        <source>It is not the path that this order of visits finds: %1.</source>
        <translation>Ini bukan lintasan yang ditemukan oleh urutan kunjungan tersebut: %1.</translation>
    </message>
    <message>
        <source>It is not the path that the search finds: %1.</source>
        <translation>Ini bukan lintasan yang ditemukan oleh pencarian: %1.</translation>
    </message>
    <message>
        <source>%1 is more than the page asks for.</source>
        <translation>%1 tidak diminta oleh soal.</translation>
    </message>
    <message>
        <source>This may be a list of edges. Write each node of the path once.</source>
        <translation>Ini mungkin daftar sisi. Tulis tiap simpul pada lintasan satu kali.</translation>
    </message>
    <message>
        <source>%1 is written twice.</source>
        <translation>%1 ditulis dua kali.</translation>
    </message>
    <message>
        <source>Some of the given queens are written, and some are not.</source>
        <translation>Sebagian ratu yang diberikan ditulis, sebagian lagi tidak.</translation>
    </message>
    <message>
        <source>%1 cannot be read as turns.</source>
        <translation>%1 tidak dapat dibaca sebagai putaran.</translation>
    </message>
    <message>
        <source>The cube as a whole is not to be turned.</source>
        <translation>Kubus tidak boleh diputar seluruhnya.</translation>
    </message>
    <message>
        <source>Several moves are written, and the page asks for one.</source>
        <translation>Ada beberapa gerakan yang ditulis, padahal soal meminta satu.</translation>
    </message>
    <message>
        <source>A valid run only if successors may be tried in another order.</source>
        <translation>Penelusuran ini sah hanya jika suksesor boleh dicoba dalam urutan lain.</translation>
    </message>
    <message>
        <source>Item %1 is the right visit, but its number, %2, is wrong.</source>
        <translation>Kunjungan pada butir %1 benar, tetapi bilangannya, %2, salah.</translation>
    </message>
    <message>
        <source>%1, beside %2, is not a number that can be checked.</source>
        <translation>%1, di samping %2, bukan bilangan yang dapat diperiksa.</translation>
    </message>
    <message>
        <source>%1 is written with %2, but has %3.</source>
        <translation>%1 ditulis dengan %2, padahal %3.</translation>
    </message>
    <message>
        <source>Squares are tried row by row, from the left. Where does the next queen go?</source>
        <translation>Petak dicoba baris demi baris, dari kiri. Di mana ratu berikutnya diletakkan?</translation>
    </message>
    <message>
        <source>Squares are tried from the left. Where does the queen of row %1 go?</source>
        <translation>Petak dicoba dari kiri. Di mana ratu baris %1 diletakkan?</translation>
    </message>
    <message>
        <source>Right: it is a tie.</source>
        <translation>Benar: keduanya seri.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>langkah %1</translation>
    </message>
    <message>
        <source>The file has only headings and comments.</source>
        <translation>Berkas ini hanya berisi judul dan komentar.</translation>
    </message>
    <message>
        <source>The %1 is missing here.</source>
        <translation>Isi %1 tidak ada di sini.</translation>
    </message>
    <message>
        <source>Two columns are headed %1.</source>
        <translation>Dua kolom berjudul %1.</translation>
    </message>
    <message>
        <source>%1 stands above the header, and may be data. Move it below, or put # before it.</source>
        <translation>%1 terletak di atas judul kolom, dan mungkin data. Pindahkan ke bawahnya, atau awali dengan #.</translation>
    </message>
    <message>
        <source>This row has more cells than the header.</source>
        <translation>Baris ini memiliki lebih banyak sel daripada judul kolom.</translation>
    </message>
    <message>
        <source>This is JSON, such as a timer&apos;s backup, and not a list. Export it as CSV with a column headed %1, or as text with one a line.</source>
        <translation>Ini JSON, misalnya cadangan aplikasi timer, bukan daftar. Ekspor sebagai CSV dengan kolom berjudul %1, atau sebagai teks, satu per baris.</translation>
    </message>
    <message>
        <source>%1 is the name of a picture, but this is text. Endings that fit: %2.</source>
        <translation>%1 adalah nama gambar, padahal ini teks. Akhiran yang cocok: %2.</translation>
    </message>
    <message>
        <source>%1 is the name of another kind of file. Endings that fit: %2.</source>
        <translation>%1 adalah nama berkas jenis lain. Akhiran yang cocok: %2.</translation>
    </message>
    <message>
        <source>This file is an input, and writing would replace it. Choose another name.</source>
        <translation>Berkas ini adalah masukan, dan akan tertimpa jika ditulisi. Pilih nama lain.</translation>
    </message>
    <message>
        <source>Its %1 must be a whole number, without quotes.</source>
        <translation>Isi %1 harus bilangan bulat, tanpa tanda kutip.</translation>
    </message>
    <message>
        <source>Its %1 must be text, in quotes.</source>
        <translation>Isi %1 harus teks, dalam tanda kutip.</translation>
    </message>
    <message>
        <source>A lab file is JSON, which has no comments. Delete this one.</source>
        <translation>Berkas lab berformat JSON, yang tidak mengenal komentar. Hapus komentar ini.</translation>
    </message>
    <message>
        <source>A lab file begins with {. Delete what stands before it.</source>
        <translation>Berkas lab diawali dengan {. Hapus yang ada sebelumnya.</translation>
    </message>
    <message>
        <source>This is not a lab file: it lacks &quot;format&quot;: &quot;puzzlelab&quot;.</source>
        <translation>Ini bukan berkas lab: tidak ada &quot;format&quot;: &quot;puzzlelab&quot;.</translation>
    </message>
    <message>
        <source>The lab file needs a &quot;version&quot;: a whole number such as 1, without quotes.</source>
        <translation>Berkas lab memerlukan &quot;version&quot;: bilangan bulat seperti 1, tanpa tanda kutip.</translation>
    </message>
    <message>
        <source>%1 could be a name or a comment. Put a name in quotes, and a blank after the # of a comment.</source>
        <translation>%1 bisa berupa nama atau komentar. Tulis nama dalam tanda kutip, dan beri spasi setelah # pada komentar.</translation>
    </message>
    <message>
        <source>%1 comes after END OF INPUT.</source>
        <translation>%1 muncul setelah END OF INPUT.</translation>
    </message>
    <message>
        <source>There are too many cells: the limit is %1.</source>
        <translation>Sel terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>This looks like a header, and so does line %1. Keep one of them.</source>
        <translation>Ini tampak seperti baris judul kolom, begitu pula baris %1. Sisakan salah satunya.</translation>
    </message>
    <message>
        <source>The headings %1 and %2 mean the same. Rename the one that is not to be read.</source>
        <translation>Judul kolom %1 dan %2 sama artinya. Ganti judul kolom yang tidak perlu dibaca.</translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation>Tidak ada pengodean bernama %1.</translation>
    </message>
    <message>
        <source>This is not text in %1. If it is a workbook or a document, save it as CSV or plain text.</source>
        <translation>Ini bukan teks %1. Jika ini buku kerja atau dokumen, simpan sebagai CSV atau teks biasa.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or name its encoding, as in --encoding windows-1252.</source>
        <translation>Simpan sebagai UTF-8, atau sebut pengodeannya, seperti --encoding windows-1252.</translation>
    </message>
    <message>
        <source>A cheaper path exists, at cost %1.</source>
        <translation>Ada lintasan yang lebih murah, dengan biaya %1.</translation>
    </message>
    <message>
        <source>At %1 the estimate is %2, but the true distance is %3.</source>
        <translation>Di %1 taksirannya %2, padahal jarak sebenarnya %3.</translation>
    </message>
    <message>
        <source>A draw by repetition: one position has stood five times.</source>
        <translation>Remis karena pengulangan: satu posisi sudah muncul lima kali.</translation>
    </message>
    <message>
        <source>A draw by the 75-move rule: no capture and no pawn move for so long.</source>
        <translation>Remis menurut aturan 75 langkah: selama itu tidak ada tangkapan atau gerakan pion.</translation>
    </message>
    <message numerus="yes">
        <source>The game ended there, %Ln half-move(s) ago.</source>
        <translation>
            <numerusform>Permainan berakhir di situ, %Ln setengah langkah yang lalu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag %1 is given twice, with different values. Remove one, or part two games with an empty line.</source>
        <translation>Tag %1 diberikan dua kali dengan nilai berbeda. Hapus salah satunya, atau pisahkan dua permainan dengan baris kosong.</translation>
    </message>
    <message>
        <source>%1 stands after the result, %2. Remove one of them, or begin a new game with a tag.</source>
        <translation>%1 terletak setelah hasil, %2. Hapus salah satunya, atau mulai permainan baru dengan sebuah tag.</translation>
    </message>
    <message>
        <source>The moves begin at %1, but no FEN tag gives the position there.</source>
        <translation>Langkah dimulai dari nomor %1, tetapi tidak ada tag FEN yang memberi posisinya.</translation>
    </message>
    <message>
        <source>The Result tag says %1, but the moves end with %2. Correct one of them.</source>
        <translation>Tag Result menyebut %1, tetapi gerakannya diakhiri %2. Perbaiki salah satunya.</translation>
    </message>
    <message>
        <source>No right to castle: the FEN lacks %1, or the king or the rook has moved.</source>
        <translation>Tak ada hak rokade: FEN tanpa %1, atau raja atau benteng sudah bergerak.</translation>
    </message>
    <message>
        <source>A piece stands between the king and the rook.</source>
        <translation>Ada bidak di antara raja dan benteng.</translation>
    </message>
    <message>
        <source>The king may not castle out of, through or into check.</source>
        <translation>Raja tidak boleh rokade saat disekak, atau melewati atau menuju petak yang diserang.</translation>
    </message>
    <message>
        <source>En passant needs a double step just before, or its square in the FEN.</source>
        <translation>En passant perlu langkah ganda tepat sebelumnya, atau petaknya di FEN.</translation>
    </message>
    <message>
        <source>%1 is illegal here. %2</source>
        <translation>%1 tidak sah di sini. %2</translation>
    </message>
    <message>
        <source>F R, with the Manhattan distance</source>
        <translation>F R, dengan jarak Manhattan</translation>
    </message>
    <message>
        <source>%1 has a commutator or a conjugate. Write its turns out: [R, U] is R U R&apos; U&apos;, and [R: U] is R U R&apos;.</source>
        <translation>%1 memuat komutator atau konjugat. Tuliskan semua putarannya: [R, U] adalah R U R&apos; U&apos;, dan [R: U] adalah R U R&apos;.</translation>
    </message>
    <message>
        <source>The square brackets of %1 do not match.</source>
        <translation>Kurung siku pada %1 tidak berpasangan.</translation>
    </message>
    <message>
        <source>The graph&apos;s nodes have no coordinates to measure by.</source>
        <translation>Simpul graf ini tidak punya koordinat untuk diukur.</translation>
    </message>
    <message>
        <source>%1 is not on the globe. The latitude comes first, from -90 to 90.</source>
        <translation>%1 tidak terletak di bola bumi. Lintang ditulis lebih dulu, dari -90 sampai 90.</translation>
    </message>
    <message>
        <source>The label %1 could be a cost, but is no plain number.</source>
        <translation>Label %1 mungkin sebuah biaya, tetapi bukan bilangan biasa.</translation>
    </message>
    <message>
        <source>Give --costs none for a cost of 1 each.</source>
        <translation>Berikan --costs none agar tiap biaya 1.</translation>
    </message>
    <message>
        <source>The edge from %1 to %2 has no cost, though others have.</source>
        <translation>Sisi dari %1 ke %2 tidak punya biaya, padahal sisi lain punya.</translation>
    </message>
    <message>
        <source>Give it one, or give --costs none for a cost of 1 each.</source>
        <translation>Beri biayanya, atau berikan --costs none agar tiap biaya 1.</translation>
    </message>
    <message>
        <source>%1 is not like the rows above it, each a node and its neighbours.</source>
        <translation>%1 tidak seperti baris-baris di atasnya, yang berisi simpul dan tetangganya.</translation>
    </message>
    <message>
        <source>%1 could be a node and its neighbours, or an edge that is written wrongly.</source>
        <translation>%1 bisa berupa simpul dan tetangganya, atau sisi yang salah tulis.</translation>
    </message>
    <message>
        <source>%1 could be a title, or a node and its neighbours.</source>
        <translation>%1 bisa berupa judul, atau simpul dan tetangganya.</translation>
    </message>
    <message>
        <source>%1 is a chain. Give each node a row of its own.</source>
        <translation>%1 adalah sebuah rantai. Tulis tiap simpul pada barisnya sendiri.</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3.</source>
        <translation>%1 bisa berarti %2 atau %3.</translation>
    </message>
    <message>
        <source>Choose with --decimal-mark point for %1, or --decimal-mark comma for %2.</source>
        <translation>Pilih dengan --decimal-mark point untuk %1, atau --decimal-mark comma untuk %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are not in the same unit.</source>
        <translation>Satuan %1 dan %2 tidak sama.</translation>
    </message>
    <message>
        <source>Name the right one with --costs, or give --costs none for a cost of 1 each.</source>
        <translation>Sebut yang benar dengan --costs, atau berikan --costs none agar tiap biaya 1.</translation>
    </message>
    <message>
        <source>The name of the costs must be one of: %1.</source>
        <translation>Nama biaya harus salah satu dari: %1.</translation>
    </message>
    <message>
        <source>Each of these could hold the costs: %1.</source>
        <translation>Masing-masing ini bisa memuat biaya: %1.</translation>
    </message>
    <message>
        <source>Numbers that may or may not be the costs stand under %1.</source>
        <translation>Bilangan di bawah %1 belum tentu merupakan biaya.</translation>
    </message>
    <message>
        <source>%1 is no line of DIMACS, which has c, p, a and e.</source>
        <translation>%1 bukan baris DIMACS, yang hanya mengenal c, p, a, dan e.</translation>
    </message>
    <message>
        <source>%1 is not among the nodes 1 to %2.</source>
        <translation>%1 tidak termasuk simpul 1 sampai %2.</translation>
    </message>
    <message>
        <source>This promises %1 edges, but there are %2.</source>
        <translation>Baris ini menyebut %1 sisi, tetapi yang ada %2.</translation>
    </message>
    <message>
        <source>%1 could be a line of DIMACS, or an edge.</source>
        <translation>%1 bisa berupa baris DIMACS, atau sebuah sisi.</translation>
    </message>
    <message>
        <source>The header %1 does not say which columns are an edge&apos;s ends. Call them from and to.</source>
        <translation>Judul kolom %1 tidak menyebut kolom mana yang menjadi ujung sisi. Namai kolom itu dari dan ke.</translation>
    </message>
    <message>
        <source>%1 is not like the other rows: a b {&apos;weight&apos;: 3}.</source>
        <translation>%1 tidak seperti baris lainnya: a b {&apos;weight&apos;: 3}.</translation>
    </message>
    <message>
        <source>%1 does not say whether the edge is one-way. Write yes or no.</source>
        <translation>%1 tidak menyatakan apakah sisi itu satu arah. Tulis ya atau tidak.</translation>
    </message>
    <message>
        <source>%1 has too many cells for an edge, which is from,to[,cost].</source>
        <translation>Sel pada %1 terlalu banyak untuk sebuah sisi, yang berbentuk dari,ke[,biaya].</translation>
    </message>
    <message>
        <source>%1 lacks a cell of an edge, which is from,to[,cost].</source>
        <translation>Sel pada %1 kurang untuk sebuah sisi, yang berbentuk dari,ke[,biaya].</translation>
    </message>
    <message>
        <source>If the file has another layout, name it with --layout.</source>
        <translation>Jika susunan berkasnya lain, sebut dengan --layout.</translation>
    </message>
    <message>
        <source>%1 has a measure where an edge has its second node.</source>
        <translation>%1 memuat ukuran di tempat simpul kedua sebuah sisi.</translation>
    </message>
    <message>
        <source>%1 could be a name and a value, or an edge.</source>
        <translation>%1 bisa berupa nama dan nilainya, atau sebuah sisi.</translation>
    </message>
    <message>
        <source>%1 is no node, which is a name or name,x,y.</source>
        <translation>%1 bukan simpul, yang berbentuk nama atau nama,x,y.</translation>
    </message>
    <message>
        <source>%1 has a node that is not among those listed.</source>
        <translation>%1 memuat simpul yang tidak ada dalam daftar.</translation>
    </message>
    <message>
        <source>%1 could be the numbers of nodes and edges, or an edge.</source>
        <translation>%1 bisa berupa banyaknya simpul dan sisi, atau sebuah sisi.</translation>
    </message>
    <message>
        <source>%1 could be counts, but the rows below do not bear them out.</source>
        <translation>%1 bisa berupa cacah, tetapi tidak cocok dengan baris-baris di bawahnya.</translation>
    </message>
    <message>
        <source>%1 could be a title, or an edge that is written wrongly.</source>
        <translation>%1 bisa berupa judul, atau sisi yang salah tulis.</translation>
    </message>
    <message>
        <source>%1 could be a header or an edge.</source>
        <translation>%1 bisa berupa judul kolom atau sebuah sisi.</translation>
    </message>
    <message>
        <source>%1 could be an edge, or a node with its coordinates. If nodes come first, put the line EDGES below them.</source>
        <translation>%1 bisa berupa sisi, atau simpul beserta koordinatnya. Jika simpul ditulis lebih dulu, beri baris EDGES di bawahnya.</translation>
    </message>
    <message>
        <source>%1 stands above the header. Move it below.</source>
        <translation>%1 berada di atas judul kolom. Pindahkan ke bawahnya.</translation>
    </message>
    <message>
        <source>%1 stands above the header, and could be a title or an edge.</source>
        <translation>%1 berada di atas judul kolom, dan bisa berupa judul atau sebuah sisi.</translation>
    </message>
    <message>
        <source>%1 is no estimate, which is node,h.</source>
        <translation>%1 bukan taksiran, yang berbentuk simpul,h.</translation>
    </message>
    <message>
        <source>%1 and %2 could be one node or two.</source>
        <translation>%1 dan %2 bisa berupa satu simpul atau dua.</translation>
    </message>
    <message>
        <source>Choose with --spellings merged or --spellings apart.</source>
        <translation>Pilih dengan --spellings merged atau --spellings apart.</translation>
    </message>
    <message>
        <source>%1 already has other coordinates.</source>
        <translation>%1 sudah punya koordinat lain.</translation>
    </message>
    <message>
        <source>Two nodes are called %1.</source>
        <translation>Ada dua simpul bernama %1.</translation>
    </message>
    <message>
        <source>This is XML, but not GraphML.</source>
        <translation>Ini XML, tetapi bukan GraphML.</translation>
    </message>
    <message>
        <source>A second graph begins here. Keep one in a file.</source>
        <translation>Graf kedua dimulai di sini. Simpan satu graf saja dalam satu berkas.</translation>
    </message>
    <message>
        <source>The XML is broken here.</source>
        <translation>XML rusak di sini.</translation>
    </message>
    <message>
        <source>No key declares %1.</source>
        <translation>Tidak ada key yang mendeklarasikan %1.</translation>
    </message>
    <message>
        <source>%1 is neither a node nor an edge.</source>
        <translation>%1 bukan simpul maupun sisi.</translation>
    </message>
    <message>
        <source>This XML declares entities or attributes of its own, which GraphML does not.</source>
        <translation>XML ini mendeklarasikan entitas atau atributnya sendiri, yang tidak dilakukan GraphML.</translation>
    </message>
    <message>
        <source>The matrix has %1 rows, but the lines from here have %2 names and %3 pairs of coordinates.</source>
        <translation>Matriks punya %1 baris, tetapi baris-baris mulai dari sini memuat %2 nama dan %3 pasang koordinat.</translation>
    </message>
    <message>
        <source>The names from here on are not those of the matrix&apos;s rows.</source>
        <translation>Nama-nama mulai dari sini tidak sama dengan nama baris matriks.</translation>
    </message>
    <message>
        <source>%1 is neither a node nor a row of the matrix, and could be a title.</source>
        <translation>%1 bukan simpul maupun baris matriks, dan bisa berupa judul.</translation>
    </message>
    <message>
        <source>%1 does not fit the rows of the matrix above it.</source>
        <translation>%1 tidak cocok dengan baris matriks di atasnya.</translation>
    </message>
    <message>
        <source>A matrix is a square, but from %3 on there are %1 rows of %2 cells.</source>
        <translation>Matriks harus persegi, tetapi mulai dari %3 ada %1 baris berisi %2 sel.</translation>
    </message>
    <message>
        <source>%1 could be a row of a matrix, or an edge.</source>
        <translation>%1 bisa berupa baris matriks, atau sebuah sisi.</translation>
    </message>
    <message>
        <source>%1 could be a row of a matrix with loops, or a node and its neighbours.</source>
        <translation>%1 bisa berupa baris matriks yang punya gelang, atau simpul dan tetangganya.</translation>
    </message>
    <message>
        <source>Choose with --first-row heading or --first-row data.</source>
        <translation>Pilih dengan --first-row heading atau --first-row data.</translation>
    </message>
    <message>
        <source>Choose with --layout %1.</source>
        <translation>Pilih dengan --layout %1.</translation>
    </message>
    <message>
        <source>This table would not read back as the same graph. Export it as DOT, which holds any.</source>
        <translation>Tabel ini tidak akan terbaca kembali sebagai graf yang sama. Ekspor sebagai DOT, yang dapat memuat graf apa pun.</translation>
    </message>
    <message>
        <source>A matrix cannot hold the edge from %1 to %2, which costs 0 or is not the only one between them. Export DOT or an edge list.</source>
        <translation>Matriks tidak dapat memuat sisi dari %1 ke %2, yang berbiaya 0 atau bukan satu-satunya sisi di antara keduanya. Ekspor DOT atau daftar sisi.</translation>
    </message>
    <message>
        <source>The graph has no estimates.</source>
        <translation>Graf ini tidak punya taksiran.</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>The graph as DOT…</source>
        <translation>Graf sebagai DOT…</translation>
    </message>
    <message>
        <source>DOT (*.dot)</source>
        <translation>DOT (*.dot)</translation>
    </message>
    <message>
        <source>The graph as an edge list…</source>
        <translation>Graf sebagai daftar sisi…</translation>
    </message>
    <message>
        <source>The graph as a matrix…</source>
        <translation>Graf sebagai matriks…</translation>
    </message>
    <message>
        <source>The estimates…</source>
        <translation>Taksiran…</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Taksiran</translation>
    </message>
    <message>
        <source>Take h from the nodes&apos; coordinates, and the costs too if the graph has none. For a great circle the latitude comes first, and distances are in kilometres.</source>
        <translation>Ambil h dari koordinat simpul, juga biayanya jika graf tidak punya biaya. Untuk lingkaran besar, lintang ditulis lebih dulu dan jarak dalam kilometer.</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Apa adanya</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Garis lurus</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>Lingkaran besar</translation>
    </message>
    <message>
        <source>The estimates come from a file or from the coordinates, not from both.</source>
        <translation>Taksiran diambil dari berkas atau dari koordinat, tidak dari keduanya.</translation>
    </message>
    <message>
        <source>A graph: rows of from,to[,cost], a matrix, an adjacency list, DOT, GraphML, TGF or DIMACS.</source>
        <translation>Sebuah graf: baris dari,ke[,biaya], matriks, senarai ketetanggaan, DOT, GraphML, TGF, atau DIMACS.</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>The cost %1 is too fine to be added exactly to numbers as large as this graph&apos;s. Round the small ones, or leave out edges that stand for no road.</source>
        <translation>Biaya %1 terlalu halus untuk dijumlahkan secara tepat dengan bilangan sebesar yang ada di graf ini. Bulatkan yang kecil, atau hilangkan sisi yang berarti tidak ada jalan.</translation>
    </message>
    <message>
        <source>This path may not be the cheapest.</source>
        <translation>Lintasan ini mungkin bukan yang termurah.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Susunan</translation>
    </message>
    <message>
        <source>How the graph&apos;s file is laid out. The default is what its marks show.</source>
        <translation>Susunan berkas graf. Bawaannya mengikuti tanda-tanda dalam berkas.</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>Daftar sisi</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriks</translation>
    </message>
    <message>
        <source>Adjacency list</source>
        <translation>Senarai ketetanggaan</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Baris pertama</translation>
    </message>
    <message>
        <source>What the first row of the graph&apos;s file is, where it could be either.</source>
        <translation>Arti baris pertama berkas graf, bila bisa dibaca dua cara.</translation>
    </message>
    <message>
        <source>A title, a header or counts</source>
        <translation>Judul, judul kolom, atau cacah</translation>
    </message>
    <message>
        <source>Part of the graph</source>
        <translation>Bagian dari graf</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Biaya</translation>
    </message>
    <message>
        <source>The column or attribute that holds the costs, or none for a cost of 1 each.</source>
        <translation>Kolom atau atribut yang memuat biaya, atau none agar tiap biaya 1.</translation>
    </message>
    <message>
        <source>its name, or none</source>
        <translation>namanya, atau none</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Tanda desimal</translation>
    </message>
    <message>
        <source>For a cost or an estimate such as 1.200, which could be either of two numbers.</source>
        <translation>Untuk biaya atau taksiran seperti 1.200, yang bisa berarti dua bilangan.</translation>
    </message>
    <message>
        <source>Point: 1.200 is just over one</source>
        <translation>Titik: 1.200 sedikit di atas satu</translation>
    </message>
    <message>
        <source>Comma: 1.200 is twelve hundred</source>
        <translation>Koma: 1.200 adalah seribu dua ratus</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ejaan</translation>
    </message>
    <message>
        <source>Whether names such as Bogor and bogor are two nodes or one.</source>
        <translation>Apakah nama seperti Bogor dan bogor merupakan dua simpul atau satu.</translation>
    </message>
    <message>
        <source>Bogor and bogor are two nodes</source>
        <translation>Bogor dan bogor dua simpul</translation>
    </message>
    <message>
        <source>Bogor and bogor are one node</source>
        <translation>Bogor dan bogor satu simpul</translation>
    </message>
    <message>
        <source>The encoding of a file that is not UTF-8 and has no BOM, such as windows-1252.</source>
        <translation>Pengodean berkas yang bukan UTF-8 dan tanpa BOM, misalnya windows-1252.</translation>
    </message>
    <message>
        <source>The items of %1 are parted in two ways, which could mean different trees. Part them all alike, write decimals with a point, and put brackets around each branch.</source>
        <translation>Isi %1 dipisahkan dengan dua cara, sehingga bisa berarti pohon yang berbeda. Pakai satu pemisah saja, tulis desimal dengan titik, dan apit tiap cabang dengan kurung.</translation>
    </message>
    <message>
        <source>%1 could be one number or two. Write %2 for one, or part all items with commas for two.</source>
        <translation>%1 bisa berarti satu bilangan atau dua. Tulis %2 untuk satu, atau pisahkan semua isi dengan koma untuk dua.</translation>
    </message>
    <message>
        <source>This line could be another tree or another branch. Keep one tree, and put brackets around all of it.</source>
        <translation>Baris ini bisa berarti pohon lain atau cabang lain. Sisakan satu pohon, dan apit seluruhnya dengan kurung.</translation>
    </message>
    <message>
        <source>Other answers may be right as well: puzzlelab grade judges each by the rules.</source>
        <translation>Jawaban lain bisa benar juga: puzzlelab grade menilai tiap jawaban menurut aturan.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n exercise(s) in %1. Print %2, and collect the answers in %3. The key is in %4 and %5. Keep %6, and keep it secret: it has the seed, and marking needs it.</source>
        <translation>
            <numerusform>%Ln latihan dibuat di %1. Cetak %2, lalu kumpulkan jawabannya di %3. Kuncinya ada di %4 dan %5. Simpan dan rahasiakan %6: berkas itu memuat seed dan diperlukan untuk penilaian.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every puzzle differs, but only %1 different answers to question 1 were found at this difficulty, so some of the %2 pages share one.</source>
        <translation>Semua soal berbeda, tetapi pada tingkat kesulitan ini hanya ditemukan %1 jawaban berbeda untuk pertanyaan 1, sehingga sebagian dari %2 halaman jawabannya sama.</translation>
    </message>
    <message>
        <source>Western, Indonesian</source>
        <translation>Barat, Indonesia</translation>
    </message>
    <message>
        <source>Western, on older Macs</source>
        <translation>Barat, di Mac lama</translation>
    </message>
    <message>
        <source>Western, from DOS</source>
        <translation>Barat, dari DOS</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Eropa Tengah</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltik</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Sirilik</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Yunani</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turki</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Ibrani</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arab</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thai</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnam</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Tionghoa Sederhana</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Tionghoa Tradisional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Jepang</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Korea</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>This file is not in UTF-8. Choose the encoding in which it looks right.</source>
        <translation>Berkas ini bukan UTF-8. Pilih pengodean yang membuatnya tampak benar.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Pengodean</translation>
    </message>
    <message>
        <source>“%1” may have been changed since this work was begun.</source>
        <translation>“%1” mungkin telah diubah sejak pekerjaan ini dimulai.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>“%1” telah diubah oleh jendela atau program lain.</translation>
    </message>
    <message>
        <source>Save yours under another name, or replace the file. What it holds now is then kept as “%1”.</source>
        <translation>Simpan versi Anda dengan nama lain, atau timpa berkas itu. Jika ditimpa, isinya yang sekarang disimpan sebagai “%1”.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Berkas telah berubah</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Simpan seb&amp;agai…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Timpa</translation>
    </message>
    <message>
        <source>%1 has no id, though other rows have one. Give the student an id, or delete the row.</source>
        <translation>%1 tidak punya NIM, padahal baris lain punya. Beri mahasiswa itu NIM, atau hapus barisnya.</translation>
    </message>
    <message>
        <source>The result is %1, but %2 has given checkmate. Correct it to %3.</source>
        <translation>Hasilnya %1, padahal %2 telah melakukan sekakmat. Perbaiki menjadi %3.</translation>
    </message>
    <message>
        <source>The FEN does not say whose move it is, and %1 may or may not be meant for it. Write w or b after the board.</source>
        <translation>FEN ini tidak menyebut giliran siapa, dan %1 belum tentu dimaksudkan untuknya. Tulis w atau b setelah papan.</translation>
    </message>
    <message>
        <source>%1 after a bracket could be a repeat or a rotation. Write the turns out, without brackets.</source>
        <translation>%1 setelah kurung bisa berarti pengulangan atau rotasi. Tulis semua putarannya, tanpa kurung.</translation>
    </message>
    <message>
        <source>%1 could have neighbours alone, or each with its cost. Put any costs in brackets: 2(7).</source>
        <translation>%1 bisa berisi tetangga saja, atau tetangga beserta biayanya. Tulis biaya dalam kurung: 2(7).</translation>
    </message>
    <message>
        <source>%1 names the goal, which is no part of a graph&apos;s file.</source>
        <translation>%1 menyebut tujuan, yang bukan bagian dari berkas graf.</translation>
    </message>
    <message>
        <source>What follows %1 is no list of neighbours.</source>
        <translation>Yang mengikuti %1 bukan daftar tetangga.</translation>
    </message>
    <message>
        <source>The dictionary is not closed.</source>
        <translation>Kamus ini tidak ditutup.</translation>
    </message>
    <message>
        <source>%1 is out of place in a dictionary of nodes.</source>
        <translation>%1 tidak pada tempatnya dalam kamus simpul.</translation>
    </message>
    <message>
        <source>%1 seems to put MIN at the root, but here MAX always moves first. Delete those words. To let MIN choose, put one more pair of brackets around the whole tree.</source>
        <translation>%1 tampaknya menempatkan MIN di akar, padahal di sini MAX selalu bergerak lebih dulu. Hapus kata-kata itu. Agar MIN yang memilih, apit seluruh pohon dengan sepasang kurung lagi.</translation>
    </message>
    <message>
        <source>A number in %1 could be a leaf or the number of an exercise. Delete it, or put brackets around the whole tree.</source>
        <translation>Sebuah bilangan dalam %1 bisa berarti daun atau nomor soal. Hapus bilangan itu, atau apit seluruh pohon dengan kurung.</translation>
    </message>
    <message>
        <source>Compare the algorithms at each size or depth, or whatever else makes this puzzle harder.</source>
        <translation>Bandingkan algoritma pada tiap ukuran atau kedalaman, atau hal lain yang mempersulit teka-teki ini.</translation>
    </message>
    <message>
        <source>A lab file, a lesson, a file of one of the puzzles or a run code to open in the window.</source>
        <translation>Berkas lab, pelajaran, berkas salah satu teka-teki, atau kode jalan untuk dibuka di jendela.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a command. The commands are: %2.</source>
        <translation>%1 bukan berkas dan bukan perintah. Perintahnya adalah: %2.</translation>
    </message>
    <message>
        <source>Write each position as the moves that lead to it, with commas between positions, in this form:
%1, …</source>
        <translation>Tulis tiap posisi sebagai gerakan-gerakan yang menuju ke sana, dengan koma di antara posisi, dalam bentuk ini:
%1, …</translation>
    </message>
    <message>
        <source>The moves that the search finds, from the start to the goal.</source>
        <translation>Gerakan yang ditemukan pencarian, dari awal sampai tujuan.</translation>
    </message>
    <message>
        <source>There are no worksheets for %1.</source>
        <translation>Tidak ada lembar kerja untuk %1.</translation>
    </message>
    <message>
        <source>There is no trace check for %1.</source>
        <translation>Tidak ada pemeriksaan penelusuran untuk %1.</translation>
    </message>
    <message>
        <source>the one that was generated first</source>
        <translation>yang dibangkitkan paling awal</translation>
    </message>
    <message>
        <source>the one that was generated last</source>
        <translation>yang dibangkitkan paling akhir</translation>
    </message>
    <message>
        <source>the first in alphabetical order</source>
        <translation>yang pertama menurut abjad</translation>
    </message>
    <message>
        <source>Visit the waiting node with the smallest h; of equal ones, %1. No node joins the queue twice.</source>
        <translation>Kunjungi simpul hidup dengan h terkecil; jika sama, %1. Tidak ada simpul yang masuk antrian dua kali.</translation>
    </message>
    <message>
        <source>Visit the waiting node with the smallest cost so far, g; of equal ones, %1.</source>
        <translation>Kunjungi simpul hidup dengan biaya sejauh ini, g, yang terkecil; jika sama, %1.</translation>
    </message>
    <message>
        <source>Visit the waiting node with the smallest f = g + h, where g is the cost so far; of equal ones, %1.</source>
        <translation>Kunjungi simpul hidup dengan f = g + h terkecil, dengan g biaya sejauh ini; jika sama, %1.</translation>
    </message>
    <message>
        <source>The search ends as soon as the goal is generated.</source>
        <translation>Pencarian berakhir begitu tujuan dibangkitkan.</translation>
    </message>
    <message>
        <source>The move %1 cannot be made there.</source>
        <translation>Gerakan %1 tidak dapat dilakukan di sana.</translation>
    </message>
    <message>
        <source>The start is written %1.</source>
        <translation>Keadaan awal ditulis %1.</translation>
    </message>
    <message>
        <source>This puzzle has no heuristic to check.</source>
        <translation>Teka-teki ini tidak mempunyai heuristik untuk diperiksa.</translation>
    </message>
    <message>
        <source>These moves cannot be followed backwards from a goal.</source>
        <translation>Gerakan-gerakan ini tidak dapat ditelusuri mundur dari tujuan.</translation>
    </message>
    <message>
        <source>Admissible near the goal</source>
        <translation>Admissible di dekat tujuan</translation>
    </message>
    <message>
        <source>Consistent near the goal</source>
        <translation>Konsisten di dekat tujuan</translation>
    </message>
    <message>
        <source>There are too many states to check them all. These are the %1 nearest to the goal, up to a distance of %2. A counterexample is certain, but finding none is no proof.</source>
        <translation>Statusnya terlalu banyak untuk diperiksa semua. Ini %1 status yang terdekat ke tujuan, sampai jarak %2. Contoh penyangkal bersifat pasti, tetapi tidak menemukannya bukanlah bukti.</translation>
    </message>
    <message>
        <source>Checked against the true distance of every state that can be solved, %1 in all, and along every move.</source>
        <translation>Diperiksa terhadap jarak sebenarnya dari setiap status yang dapat diselesaikan, %1 seluruhnya, dan pada setiap gerakan.</translation>
    </message>
    <message>
        <source>It needs an estimate, and this puzzle has none.</source>
        <translation>Algoritma ini memerlukan taksiran, dan teka-teki ini tidak mempunyainya.</translation>
    </message>
    <message>
        <source>The start is already a goal.</source>
        <translation>Keadaan awal sudah merupakan tujuan.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>Selesai dalam %n gerakan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s), at cost %1.</source>
        <translation>
            <numerusform>Selesai dalam %n gerakan, dengan biaya %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>biaya %1</translation>
    </message>
    <message>
        <source>%1 is not a size. Write 5, or 4x5 for width and height.</source>
        <translation>%1 bukan ukuran. Tulis 5, atau 4x5 untuk lebar dan tinggi.</translation>
    </message>
    <message>
        <source>The best walk so far costs %1. It is not proved the cheapest.</source>
        <translation>Perjalanan terbaik sejauh ini berbiaya %1. Belum terbukti bahwa itu yang termurah.</translation>
    </message>
    <message>
        <source>%1 is not a cell. Write its column and row, counted from 0, as in 3,4.</source>
        <translation>%1 bukan sel. Tulis kolom dan barisnya, dihitung dari 0, seperti 3,4.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>atas</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bawah</translation>
    </message>
    <message>
        <source>up-right</source>
        <translation>kanan atas</translation>
    </message>
    <message>
        <source>down-right</source>
        <translation>kanan bawah</translation>
    </message>
    <message>
        <source>down-left</source>
        <translation>kiri bawah</translation>
    </message>
    <message>
        <source>up-left</source>
        <translation>kiri atas</translation>
    </message>
    <message>
        <source>From %1, scan %2.</source>
        <translation>Dari %1, pindai ke %2.</translation>
    </message>
    <message>
        <source>It meets the goal at %1.</source>
        <translation>Pindaian bertemu tujuan di %1.</translation>
    </message>
    <message>
        <source>A wall ends beside %1, so a path may turn there to %2: a jump point.</source>
        <translation>Sebuah dinding berakhir di samping %1, jadi lintasan dapat berbelok di sana ke %2: sebuah titik lompat.</translation>
    </message>
    <message>
        <source>From %1 a straight scan finds %2, so %1 is a jump point.</source>
        <translation>Dari %1 pindaian lurus menemukan %2, jadi %1 adalah titik lompat.</translation>
    </message>
    <message numerus="yes">
        <source>It ends after %n cell(s), and finds no place to turn.</source>
        <translation>
            <numerusform>Pindaian berakhir setelah %n sel, tanpa menemukan tempat berbelok.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the start, so scan in every open direction.</source>
        <translation>Ini sel awal, jadi pindai ke setiap arah yang terbuka.</translation>
    </message>
    <message>
        <source>It was reached going %1, so scan only: %2.</source>
        <translation>Sel ini dicapai dengan bergerak ke %1, jadi pindai hanya ke: %2.</translation>
    </message>
    <message>
        <source>for each way on, or round a corner:</source>
        <translation>untuk tiap arah terus atau belokan:</translation>
    </message>
    <message>
        <source>scan for a jump point s; if none: next</source>
        <translation>pindai titik lompat s; jika tak ada: lanjut</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Pencarian titik lompat</translation>
    </message>
    <message>
        <source>A* that scans past open cells, and queues only those where a path may turn. Finds the cheapest path if h never overestimates.</source>
        <translation>A* yang memindai melewati sel terbuka, dan hanya mengantrikan sel tempat lintasan dapat berbelok. Menemukan lintasan termurah jika h tidak pernah melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source>It finds a path to one goal, and does not collect them all.</source>
        <translation>Algoritma ini mencari lintasan ke satu tujuan, dan tidak mengumpulkan semuanya.</translation>
    </message>
    <message>
        <source>It needs 8 neighbours.</source>
        <translation>Algoritma ini memerlukan 8 tetangga.</translation>
    </message>
    <message>
        <source>It needs even ground, and this maze has mud.</source>
        <translation>Algoritma ini memerlukan tanah yang rata, dan labirin ini berlumpur.</translation>
    </message>
    <message>
        <source>The tuned solver: the cheapest way at once, with no steps to watch.</source>
        <translation>Pemecah cepat: jalan termurah seketika, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>A cell is its column and then its row, from 0,0 at the top left. Dark cells are walls.</source>
        <translation>Sel ditulis sebagai kolom lalu barisnya, mulai dari 0,0 di kiri atas. Sel gelap adalah dinding.</translation>
    </message>
    <message>
        <source>Entering a cell costs 1, or the number on it.</source>
        <translation>Biaya memasuki sel adalah 1, atau bilangan yang tertulis padanya.</translation>
    </message>
    <message>
        <source>Each move costs 1.</source>
        <translation>Tiap gerakan berbiaya 1.</translation>
    </message>
    <message>
        <source>Try the moves in the order up, right, down, left.</source>
        <translation>Coba gerakan dengan urutan atas, kanan, bawah, kiri.</translation>
    </message>
    <message>
        <source>h is the number of columns plus the number of rows between a cell and the goal.</source>
        <translation>h adalah banyak kolom ditambah banyak baris antara sebuah sel dan tujuan.</translation>
    </message>
    <message>
        <source>List the cells in the order in which they are visited, in this form: (2,0) (3,0) …</source>
        <translation>Tuliskan sel menurut urutan kunjungannya, dalam bentuk ini: (2,0) (3,0) …</translation>
    </message>
    <message>
        <source>Scattered walls, corner to corner, with %1 neighbours</source>
        <translation>Dinding tersebar, dari sudut ke sudut, dengan %1 tetangga</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>Sel per sisi</translation>
    </message>
    <message>
        <source>Winding corridors</source>
        <translation>Lorong berliku</translation>
    </message>
    <message>
        <source>Rooms with doors</source>
        <translation>Ruangan berpintu</translation>
    </message>
    <message>
        <source>Scattered walls</source>
        <translation>Dinding tersebar</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Tanah lapang</translation>
    </message>
    <message>
        <source>Generate a maze…</source>
        <translation>Bangkitkan labirin…</translation>
    </message>
    <message>
        <source>A new maze of the chosen size, to cross from corner to corner. The seed decides which.</source>
        <translation>Labirin baru dengan ukuran yang dipilih, untuk dilintasi dari sudut ke sudut. Seed menentukan labirinnya.</translation>
    </message>
    <message>
        <source>Of an open or a generated maze: 31x21 for width and height. At most %1 a side.</source>
        <translation>Untuk labirin kosong atau yang dibangkitkan: 31x21 untuk lebar dan tinggi. Paling banyak %1 per sisi.</translation>
    </message>
    <message>
        <source>Open maze…</source>
        <translation>Buka labirin…</translation>
    </message>
    <message>
        <source>A maze in our own layout, or in that of CS50, Pacman, IF2211 or Moving AI.</source>
        <translation>Labirin dalam tata letak kami sendiri, atau tata letak CS50, Pacman, IF2211, atau Moving AI.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labirin</translation>
    </message>
    <message>
        <source>The maze itself, as in &quot;S..#/.#.G&quot;: # is a wall, a digit is the cost of mud, S the start and G a goal.</source>
        <translation>Labirinnya sendiri, seperti &quot;S..#/.#.G&quot;: # adalah dinding, angka adalah biaya lumpur, S awal, dan G tujuan.</translation>
    </message>
    <message>
        <source>%1 is more than one cell. A maze has one start.</source>
        <translation>%1 lebih dari satu sel. Labirin hanya mempunyai satu awal.</translation>
    </message>
    <message>
        <source>%1 is not an order of moves. Write each of U, R, D and L once.</source>
        <translation>%1 bukan urutan gerakan. Tulis U, R, D, dan L masing-masing sekali.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Tetangga</translation>
    </message>
    <message>
        <source>With 8, a diagonal costs √2 times as much, and may not cut a wall&apos;s corner.</source>
        <translation>Dengan 8, biaya diagonal √2 kali lipat, dan diagonal tidak boleh memotong sudut dinding.</translation>
    </message>
    <message>
        <source>4: straight moves</source>
        <translation>4: gerakan lurus</translation>
    </message>
    <message>
        <source>8: diagonals too</source>
        <translation>8: juga diagonal</translation>
    </message>
    <message>
        <source>how many columns away the goal is</source>
        <translation>berapa kolom jaraknya ke tujuan</translation>
    </message>
    <message>
        <source>how many rows away the goal is</source>
        <translation>berapa baris jaraknya ke tujuan</translation>
    </message>
    <message>
        <source>The start: its column and row, from 0,0 at the top left.</source>
        <translation>Sel awal: kolom dan barisnya, mulai dari 0,0 di kiri atas.</translation>
    </message>
    <message>
        <source>The goal, or several, such as &quot;3,4 7,2&quot;. They replace those marked in the maze.</source>
        <translation>Satu tujuan atau beberapa, misalnya &quot;3,4 7,2&quot;. Semuanya menggantikan tujuan yang ditandai di labirin.</translation>
    </message>
    <message>
        <source>Reach any one goal, or collect them all: at most %1.</source>
        <translation>Capai salah satu tujuan, atau kumpulkan semuanya: paling banyak %1.</translation>
    </message>
    <message>
        <source>Reach a goal</source>
        <translation>Capai satu tujuan</translation>
    </message>
    <message>
        <source>Collect all goals</source>
        <translation>Kumpulkan semua</translation>
    </message>
    <message>
        <source>The estimate h. The usual one is Manhattan for 4 neighbours, and octile for 8, where Manhattan overestimates.</source>
        <translation>Taksiran h. Biasanya Manhattan untuk 4 tetangga, dan oktil untuk 8, karena di sana Manhattan melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Oktil</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Chebyshev</translation>
    </message>
    <message>
        <source>The order in which up, right, down and left are tried. Diagonals follow, clockwise from up-right.</source>
        <translation>Urutan mencoba arah atas, kanan, bawah, dan kiri. Diagonal menyusul, searah jarum jam mulai dari kanan atas.</translation>
    </message>
    <message>
        <source>A* goes round a wall</source>
        <translation>A* mengitari dinding</translation>
    </message>
    <message>
        <source>Mud: the shortest way is not the cheapest</source>
        <translation>Lumpur: jalan terpendek bukan yang termurah</translation>
    </message>
    <message>
        <source>Greedy takes the winding way</source>
        <translation>Greedy mengambil jalan berliku</translation>
    </message>
    <message>
        <source>The nearest of three goals</source>
        <translation>Yang terdekat dari tiga tujuan</translation>
    </message>
    <message>
        <source>Both treasures, in 6 steps</source>
        <translation>Kedua harta karun, dalam 6 langkah</translation>
    </message>
    <message>
        <source>Collect all four corners</source>
        <translation>Kumpulkan keempat sudut</translation>
    </message>
    <message>
        <source>Jump point search skips open ground</source>
        <translation>Pencarian titik lompat melewati tanah lapang</translation>
    </message>
    <message>
        <source>Depth first through a labyrinth</source>
        <translation>DFS menyusuri labirin</translation>
    </message>
    <message>
        <source>A large map: 120×80</source>
        <translation>Peta besar: 120×80</translation>
    </message>
    <message>
        <source>The maze as text…</source>
        <translation>Labirin sebagai teks…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Teks (*.txt)</translation>
    </message>
    <message>
        <source>The walls as a Moving AI map…</source>
        <translation>Dinding sebagai peta Moving AI…</translation>
    </message>
    <message>
        <source>Moving AI map (*.map)</source>
        <translation>Peta Moving AI (*.map)</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirin</translation>
    </message>
    <message>
        <source>%1 is outside the maze, whose cells go from 0,0 to %2.</source>
        <translation>%1 berada di luar labirin, yang selnya dari 0,0 sampai %2.</translation>
    </message>
    <message>
        <source>%1 is a wall. A cell is its column and then its row, counted from 0.</source>
        <translation>%1 adalah dinding. Sel ditulis sebagai kolom lalu barisnya, dihitung dari 0.</translation>
    </message>
    <message>
        <source>The maze has no start. Mark one, or give its column and row, as in 0,0.</source>
        <translation>Labirin tidak mempunyai awal. Tandai satu sel, atau berikan kolom dan barisnya, seperti 0,0.</translation>
    </message>
    <message>
        <source>The maze has no goal. Mark one, or give its column and row, as in 3,4.</source>
        <translation>Labirin tidak mempunyai tujuan. Tandai satu sel, atau berikan kolom dan barisnya, seperti 3,4.</translation>
    </message>
    <message>
        <source>There are %1 goals, and the limit is %2.</source>
        <translation>Ada %1 tujuan, sedangkan batasnya %2.</translation>
    </message>
    <message>
        <source>There are %1 goals, and at most %2 can be collected.</source>
        <translation>Ada %1 tujuan, sedangkan yang dapat dikumpulkan paling banyak %2.</translation>
    </message>
    <message>
        <source>Maze of %1×%2, from %3 to %4</source>
        <translation>Labirin %1×%2, dari %3 ke %4</translation>
    </message>
    <message>
        <source>Maze of %1×%2, from %3 through all %4 goals</source>
        <translation>Labirin %1×%2, dari %3 melalui semua %4 tujuan</translation>
    </message>
    <message>
        <source>Maze of %1×%2, from %3 to any of %4 goals</source>
        <translation>Labirin %1×%2, dari %3 ke salah satu dari %4 tujuan</translation>
    </message>
    <message>
        <source>, with diagonals</source>
        <translation>, dengan diagonal</translation>
    </message>
    <message>
        <source>Walls cut the goal at %1 off from the start.</source>
        <translation>Dinding memisahkan tujuan di %1 dari sel awal.</translation>
    </message>
    <message>
        <source>The maze is too large: the limit is %1 cells a side.</source>
        <translation>Labirin terlalu besar: batasnya %1 sel per sisi.</translation>
    </message>
    <message>
        <source>%1 parts the cells of this maze, so each must hold one mark. %2 does not.</source>
        <translation>%1 memisahkan sel-sel labirin ini, jadi tiap sel harus berisi satu tanda. %2 tidak demikian.</translation>
    </message>
    <message>
        <source>A tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Every second line is empty. Delete these lines, or fill them with blanks if they are open rows.</source>
        <translation>Setiap baris kedua kosong. Hapus baris-baris itu, atau isi dengan spasi jika memang baris terbuka.</translation>
    </message>
    <message>
        <source>a blank</source>
        <translation>spasi</translation>
    </message>
    <message>
        <source>%1, in column %2, is no mark of the %3 layout, which has %4 for a wall and %5 for open ground.</source>
        <translation>%1, di kolom %2, bukan tanda dalam tata letak %3, yang memakai %4 untuk dinding dan %5 untuk tanah terbuka.</translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>%1 marks the start, and %2 a goal.</source>
        <translation>%1 menandai awal, dan %2 menandai tujuan.</translation>
    </message>
    <message>
        <source>%1 marks a second start, at %2. A maze has one.</source>
        <translation>%1 menandai awal kedua, di %2. Labirin hanya mempunyai satu awal.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the first has %1.</source>
        <translation>
            <numerusform>Baris ini mempunyai %n sel, tetapi baris pertama %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not belong here. A Moving AI map begins with the lines type octile, height N, width N and map.</source>
        <translation>%1 tidak pada tempatnya. Peta Moving AI dimulai dengan baris type octile, height N, width N, dan map.</translation>
    </message>
    <message>
        <source>A Moving AI map needs its height, its width, the line map, and then its rows.</source>
        <translation>Peta Moving AI memerlukan tinggi, lebar, baris map, lalu baris-barisnya.</translation>
    </message>
    <message>
        <source>The map gives its width and height as %1×%2, but its rows make %3×%4.</source>
        <translation>Peta menyatakan lebar dan tingginya %1×%2, tetapi baris-barisnya membentuk %3×%4.</translation>
    </message>
    <message>
        <source>The maze is empty. Write its rows, as in S..#/.#.G.</source>
        <translation>Labirinnya kosong. Tulis baris-barisnya, seperti S..#/.#.G.</translation>
    </message>
    <message>
        <source>This is a list of scenarios. Open its map, and give the list with --scenarios.</source>
        <translation>Ini daftar skenario. Buka petanya, lalu berikan daftar ini dengan --scenarios.</translation>
    </message>
    <message>
        <source>Text has one mark for each cell, and %1 needs two. Save a lab file.</source>
        <translation>Teks hanya memuat satu tanda untuk tiap sel, sedangkan %1 memerlukan dua. Simpan sebagai berkas lab.</translation>
    </message>
    <message>
        <source>A Moving AI map cannot hold mud. Export the maze as text.</source>
        <translation>Peta Moving AI tidak dapat memuat lumpur. Ekspor labirin sebagai teks.</translation>
    </message>
    <message>
        <source>The map %1 is not beside the list. Name it with --file.</source>
        <translation>Peta %1 tidak ada di samping daftar. Sebutkan dengan --file.</translation>
    </message>
    <message>
        <source>This scenario is for %1, and the first for %2. A list has one map.</source>
        <translation>Skenario ini untuk %1, sedangkan yang pertama untuk %2. Satu daftar hanya untuk satu peta.</translation>
    </message>
    <message>
        <source>This scenario is for %1, of %2×%3, but the maze is %4×%5.</source>
        <translation>Skenario ini untuk %1, berukuran %2×%3, tetapi labirinnya %4×%5.</translation>
    </message>
    <message>
        <source>%1 is not a scenario of version 1: a bucket, the map, its width and height, the start&apos;s x and y, the goal&apos;s, and the length.</source>
        <translation>%1 bukan skenario versi 1: kelompok, peta, lebar dan tingginya, x dan y awal, x dan y tujuan, serta panjangnya.</translation>
    </message>
    <message>
        <source>There are too many scenarios: the limit is %1.</source>
        <translation>Skenarionya terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>The list has no scenarios.</source>
        <translation>Daftar ini tidak berisi skenario.</translation>
    </message>
    <message>
        <source>Solve each start and goal of this Moving AI list. Without --file, the map that it names must lie beside it.</source>
        <translation>Selesaikan tiap pasangan awal dan tujuan dalam daftar Moving AI ini. Tanpa --file, peta yang disebutnya harus ada di sampingnya.</translation>
    </message>
    <message>
        <source>This is more than one board, which has at most 5 rows of 5 cells. For a list of boards, use --batch.</source>
        <translation>Ini lebih dari satu papan, yang paling banyak berisi 5 baris 5 sel. Untuk daftar papan, gunakan --batch.</translation>
    </message>
    <message>
        <source>There are %1 cells: the limit is 25, in 5 rows of 5.</source>
        <translation>Ada %1 sel: batasnya 25, dalam 5 baris berisi 5.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) cannot make a square board. If none is missing or extra, put / between the rows.</source>
        <translation>
            <numerusform>%n sel tidak dapat membentuk papan persegi. Jika tidak ada yang kurang atau lebih, beri / di antara baris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1, %2, has %n cell(s), and another has %3. Write the blank as _.</source>
        <translation>
            <numerusform>Baris %1, %2, mempunyai %n sel, sedangkan baris lain %3. Tulis sel kosong sebagai _.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no tile of a %2 board, which has 1 to %3 and the blank.</source>
        <translation>%1 bukan ubin pada papan %2, yang berisi 1 sampai %3 dan sel kosong.</translation>
    </message>
    <message>
        <source>There is more than one blank, and tile %1 is missing.</source>
        <translation>Ada lebih dari satu sel kosong, dan ubin %1 tidak ada.</translation>
    </message>
    <message>
        <source>Tile %1 is there more than once, and the blank is missing.</source>
        <translation>Ubin %1 muncul lebih dari sekali, dan sel kosong tidak ada.</translation>
    </message>
    <message>
        <source>Tile %1 is there more than once, and tile %2 is missing.</source>
        <translation>Ubin %1 muncul lebih dari sekali, dan ubin %2 tidak ada.</translation>
    </message>
    <message>
        <source>%1 is neither a tile&apos;s number nor the blank, which is _, 0, - or x.</source>
        <translation>%1 bukan nomor ubin dan bukan sel kosong, yang ditulis _, 0, -, atau x.</translation>
    </message>
    <message>
        <source>Each line has one number too many, which may be its first or its last. Write a board&apos;s own number as &quot;1:&quot;.</source>
        <translation>Tiap baris kelebihan satu bilangan, mungkin yang pertama atau yang terakhir. Tulis nomor papan sebagai &quot;1:&quot;.</translation>
    </message>
    <message>
        <source>There is no board here.</source>
        <translation>Tidak ada papan di sini.</translation>
    </message>
    <message>
        <source>Slide the tiles until they are as the goal has them. A move is the way that the blank goes, and costs 1. Try the moves in the order U, R, D, L: up, right, down, left.</source>
        <translation>Geser ubin sampai susunannya sama dengan tujuan. Gerakan adalah arah gerak sel kosong, dan berbiaya 1. Coba gerakan dengan urutan U, R, D, L: atas, kanan, bawah, kiri.</translation>
    </message>
    <message>
        <source>h is the number of tiles that are not at home. The blank does not count.</source>
        <translation>h adalah banyak ubin yang tidak di tempatnya. Sel kosong tidak dihitung.</translation>
    </message>
    <message>
        <source>h adds up the rows and columns between each tile and its home. The blank does not count.</source>
        <translation>h menjumlahkan baris dan kolom antara tiap ubin dan tempatnya. Sel kosong tidak dihitung.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Taksiran</translation>
    </message>
    <message>
        <source>h of the board as it is shown.</source>
        <translation>h untuk papan seperti yang tergambar.</translation>
    </message>
    <message>
        <source>Random moves from the goal</source>
        <translation>Gerakan acak dari tujuan</translation>
    </message>
    <message>
        <source>Tiles %1 (h: %2)</source>
        <translation>Ubin %1 (h: %2)</translation>
    </message>
    <message>
        <source>The board is %1, but the size is given as %2.</source>
        <translation>Papannya %1, tetapi ukuran yang diberikan %2.</translation>
    </message>
    <message>
        <source>%1 is not blank-last, blank-first or a board.</source>
        <translation>%1 bukan blank-last, blank-first, atau sebuah papan.</translation>
    </message>
    <message>
        <source>%1 is not the letters U, R, D and L, each once.</source>
        <translation>%1 bukan huruf U, R, D, dan L, masing-masing sekali.</translation>
    </message>
    <message>
        <source>The width and height, each from 2 to 5: 4, or 4x3.</source>
        <translation>Lebar dan tinggi, masing-masing 2 sampai 5: 4, atau 4x3.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Ubin</translation>
    </message>
    <message>
        <source>The board, row by row, such as &quot;1 2 3/4 _ 6/7 5 8&quot;. The blank is _, 0, -, x, an empty cell or the number of cells.</source>
        <translation>Papannya, baris demi baris, misalnya &quot;1 2 3/4 _ 6/7 5 8&quot;. Sel kosong ditulis _, 0, -, x, isian kosong, atau banyaknya sel.</translation>
    </message>
    <message>
        <source>Open a board…</source>
        <translation>Buka papan…</translation>
    </message>
    <message>
        <source>A text or CSV file with one board.</source>
        <translation>Berkas teks atau CSV berisi satu papan.</translation>
    </message>
    <message>
        <source>Boards (*.txt *.csv *.tsv)</source>
        <translation>Papan (*.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>The tiles in order, with blank-last or blank-first; or a board.</source>
        <translation>Ubin yang terurut, dengan blank-last atau blank-first; atau sebuah papan.</translation>
    </message>
    <message>
        <source>The estimate h. None of the built-in ones counts the blank, or ever overestimates.</source>
        <translation>Taksiran h. Taksiran bawaan tidak menghitung sel kosong, dan tidak pernah melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source>Misplaced tiles</source>
        <translation>Ubin salah tempat</translation>
    </message>
    <message>
        <source>Linear conflict</source>
        <translation>Konflik linear</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>Urutan gerakan</translation>
    </message>
    <message>
        <source>The order in which the blank tries to go up, right, down and left.</source>
        <translation>Urutan sel kosong mencoba bergerak ke atas, kanan, bawah, dan kiri.</translation>
    </message>
    <message>
        <source>Random board…</source>
        <translation>Papan acak…</translation>
    </message>
    <message>
        <source>A number of random moves from the goal, or &quot;any&quot; for any solvable board, each as likely. The seed decides which.</source>
        <translation>Banyaknya gerakan acak dari tujuan, atau &quot;any&quot; untuk papan mana pun yang dapat diselesaikan dengan peluang sama. Seed menentukan hasilnya.</translation>
    </message>
    <message>
        <source>The 8-puzzle, by A*</source>
        <translation>8-puzzle, dengan A*</translation>
    </message>
    <message>
        <source>The 15-puzzle, by branch and bound</source>
        <translation>15-puzzle, dengan branch and bound</translation>
    </message>
    <message>
        <source>A board with no solution</source>
        <translation>Papan tanpa solusi</translation>
    </message>
    <message>
        <source>Russell and Norvig&apos;s board: 26 moves</source>
        <translation>Papan Russell dan Norvig: 26 gerakan</translation>
    </message>
    <message>
        <source>A goal with the blank in the middle</source>
        <translation>Tujuan dengan sel kosong di tengah</translation>
    </message>
    <message>
        <source>Tiles in each other&apos;s way</source>
        <translation>Ubin yang saling menghalangi</translation>
    </message>
    <message>
        <source>A shuffled 15-puzzle, with pattern databases</source>
        <translation>15-puzzle teracak, dengan basis data pola</translation>
    </message>
    <message>
        <source>The 24-puzzle, by the fast solver</source>
        <translation>24-puzzle, dengan pemecah cepat</translation>
    </message>
    <message>
        <source>Board as text…</source>
        <translation>Papan sebagai teks…</translation>
    </message>
    <message>
        <source>Boards (*.txt)</source>
        <translation>Papan (*.txt)</translation>
    </message>
    <message>
        <source>Solve each board of this file, which has one a line.</source>
        <translation>Selesaikan tiap papan dalam berkas ini, yang berisi satu papan per baris.</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>paling sedikit</translation>
    </message>
    <message>
        <source>The best solution found has %1 moves, and none has fewer than %2.</source>
        <translation>Solusi terbaik yang ditemukan mempunyai %1 gerakan, dan tidak ada yang kurang dari %2.</translation>
    </message>
    <message numerus="yes">
        <source>No solution has fewer than %n move(s).</source>
        <translation>
            <numerusform>Tidak ada solusi yang kurang dari %n gerakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is beyond the fast solver: to prove the shortest could take hours or days.</source>
        <translation>Papan ini di luar jangkauan pemecah cepat: membuktikan solusi terpendek bisa memakan waktu berjam-jam atau berhari-hari.</translation>
    </message>
    <message>
        <source>The tuned solver: a shortest solution by IDA* with pattern databases, with no steps to watch.</source>
        <translation>Pemecah cepat: solusi terpendek dengan IDA* dan basis data pola, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>the rows and columns between the tiles and their homes</source>
        <translation>baris dan kolom antara ubin-ubin dan tempatnya</translation>
    </message>
    <message>
        <source>tiles that are not at home</source>
        <translation>ubin yang tidak di tempatnya</translation>
    </message>
    <message>
        <source>tiles that must leave their own row or column to let others pass</source>
        <translation>ubin yang harus keluar dari baris atau kolomnya agar ubin lain dapat lewat</translation>
    </message>
    <message>
        <source>The goal is %1, but the board is %2.</source>
        <translation>Tujuannya %1, tetapi papannya %2.</translation>
    </message>
    <message>
        <source>Tiles %1 to %2</source>
        <translation>Ubin %1 ke %2</translation>
    </message>
    <message>
        <source>Tiles %1, blank first</source>
        <translation>Ubin %1, sel kosong di awal</translation>
    </message>
    <message>
        <source>Tiles %1, blank last</source>
        <translation>Ubin %1, sel kosong di akhir</translation>
    </message>
    <message>
        <source>The inversions and the blank&apos;s place add up to %1 + %2 = %3. Every move keeps that sum odd, but the goal&apos;s is 0.</source>
        <translation>Inversi dan letak sel kosong berjumlah %1 + %2 = %3. Setiap gerakan membuat jumlah itu tetap ganjil, sedangkan jumlah pada tujuan 0.</translation>
    </message>
    <message>
        <source>It can reach the goal %1.</source>
        <translation>Papan ini dapat mencapai tujuan %1.</translation>
    </message>
    <message>
        <source>parity</source>
        <translation>paritas</translation>
    </message>
    <message>
        <source>A better heuristic goes further, and the fast solver furthest.</source>
        <translation>Heuristik yang lebih baik menjangkau lebih jauh, dan pemecah cepat paling jauh.</translation>
    </message>
    <message>
        <source>visited, low to high g</source>
        <translation>dikunjungi, g rendah ke tinggi</translation>
    </message>
    <message>
        <source>visited, first to last</source>
        <translation>dikunjungi, awal ke akhir</translation>
    </message>
    <message>
        <source>to the parent</source>
        <translation>ke induk</translation>
    </message>
    <message>
        <source>numbers: f, and below it g + h</source>
        <translation>bilangan: f, dan di bawahnya g + h</translation>
    </message>
    <message>
        <source>number: h</source>
        <translation>bilangan: h</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n gerakan</numerusform>
        </translation>
    </message>
    <message>
        <source>scan</source>
        <translation>pindaian</translation>
    </message>
    <message>
        <source>collected</source>
        <translation>terkumpul</translation>
    </message>
    <message>
        <source>mud, with its cost</source>
        <translation>lumpur, dengan biayanya</translation>
    </message>
    <message>
        <source>the blank&apos;s X = %1</source>
        <translation>X sel kosong = %1</translation>
    </message>
    <message>
        <source>%1 is odd</source>
        <translation>%1 ganjil</translation>
    </message>
    <message>
        <source>moves g = %1</source>
        <translation>gerakan g = %1</translation>
    </message>
    <message>
        <source>estimate h = %1</source>
        <translation>taksiran h = %1</translation>
    </message>
    <message numerus="yes">
        <source>%n inversion(s)</source>
        <translation>
            <numerusform>%n inversi</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>kelompok %1</translation>
    </message>
    <message>
        <source>adds %1 to h</source>
        <translation>menambah %1 pada h</translation>
    </message>
    <message>
        <source>at home</source>
        <translation>di tempatnya</translation>
    </message>
    <message>
        <source>KURANG(i): later tiles that belong before it</source>
        <translation>KURANG(i): ubin sesudahnya yang seharusnya sebelumnya</translation>
    </message>
    <message>
        <source>X: 1 if the blank&apos;s distance from home is odd</source>
        <translation>X: 1 jika jarak sel kosong dari tempatnya ganjil</translation>
    </message>
    <message>
        <source>adds to h</source>
        <translation>menambah h</translation>
    </message>
    <message>
        <source>its group</source>
        <translation>kelompoknya</translation>
    </message>
    <message>
        <source>Strip with a board per move…</source>
        <translation>Deretan papan untuk tiap gerakan…</translation>
    </message>
    <message>
        <source>Write the goals that are collected after the cell, as in 3,2 {1,2}.</source>
        <translation>Tulis tujuan yang sudah terkumpul sesudah selnya, seperti 3,2 {1,2}.</translation>
    </message>
    <message>
        <source>A cell is its column and then its row, as in (3,1).</source>
        <translation>Sel ditulis sebagai kolom lalu barisnya, seperti (3,1).</translation>
    </message>
    <message>
        <source>This row may be the maze&apos;s size or the numbers of its columns. Delete it; or, if it is mud, write the rows with nothing between the marks.</source>
        <translation>Baris ini mungkin ukuran labirin atau nomor kolomnya. Hapus baris ini; atau, jika memang lumpur, tulis baris-barisnya tanpa pemisah di antara tanda.</translation>
    </message>
    <message>
        <source>The cell in column %1 is empty. Write %2 for open ground.</source>
        <translation>Sel di kolom %1 kosong. Tulis %2 untuk tanah terbuka.</translation>
    </message>
    <message>
        <source>The board is %1 wide and %2 high: the limit is 5 each way. For a list of boards, use --batch.</source>
        <translation>Lebar papan %1 dan tingginya %2: batasnya 5 untuk keduanya. Untuk daftar papan, gunakan --batch.</translation>
    </message>
    <message>
        <source>With --steps: what stands beside the board.</source>
        <translation>Dengan --steps: yang tampil di samping papan.</translation>
    </message>
    <message>
        <source>It is for slides. Give --steps too.</source>
        <translation>Ini untuk slide. Berikan juga --steps.</translation>
    </message>
    <message>
        <source>A solution has no search to stand beside it.</source>
        <translation>Solusi tidak punya pencarian untuk ditampilkan di sampingnya.</translation>
    </message>
    <message>
        <source>The frontier</source>
        <translation>Simpul hidup</translation>
    </message>
    <message>
        <source>The table of visits</source>
        <translation>Tabel kunjungan</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>This page has no answer to go with that step.</source>
        <translation>Halaman ini tidak punya jawaban untuk langkah itu.</translation>
    </message>
    <message>
        <source>This is not a lesson. Its first line would be &quot;Puzzle Lab lesson 2&quot;.</source>
        <translation>Ini bukan pelajaran. Baris pertamanya seharusnya &quot;Puzzle Lab lesson 2&quot;.</translation>
    </message>
    <message>
        <source>That was no move that the search would make.</source>
        <translation>Itu bukan gerakan yang akan dibuat oleh pencarian.</translation>
    </message>
    <message>
        <source>%1 scores %2, and %3 would have scored %4.</source>
        <translation>%1 bernilai %2, sedangkan %3 akan bernilai %4.</translation>
    </message>
    <message>
        <source>%1 scores %2, and the next best, %3, only %4.</source>
        <translation>%1 bernilai %2, dan yang terbaik berikutnya, %3, hanya %4.</translation>
    </message>
    <message>
        <source>%1 scores %2 and %3 scores %4: no move is better.</source>
        <translation>%1 bernilai %2 dan %3 bernilai %4: tidak ada gerakan yang lebih baik.</translation>
    </message>
    <message>
        <source>%1 was the only move.</source>
        <translation>%1 adalah satu-satunya gerakan.</translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s).</source>
        <translation>
            <numerusform>Anda memakai %n gerakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your path costs %1.</source>
        <translation>Biaya lintasan Anda %1.</translation>
    </message>
    <message>
        <source>No move leads on from here.</source>
        <translation>Tidak ada gerakan lagi dari sini.</translation>
    </message>
    <message>
        <source>That move cannot be made here.</source>
        <translation>Gerakan itu tidak dapat dilakukan di sini.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) so far.</source>
        <translation>
            <numerusform>Sejauh ini %n gerakan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) so far, at cost %1.</source>
        <translation>
            <numerusform>Sejauh ini %n gerakan, dengan biaya %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is too hard for a quick answer.</source>
        <translation>Ini terlalu sulit untuk dijawab dengan cepat.</translation>
    </message>
    <message>
        <source>There is no solution from here.</source>
        <translation>Tidak ada solusi dari sini.</translation>
    </message>
    <message>
        <source>Watch %1 find %2.</source>
        <translation>Amati %1 menemukan %2.</translation>
    </message>
    <message>
        <source>Watch %1 find one that costs %2.</source>
        <translation>Amati %1 menemukan yang biayanya %2.</translation>
    </message>
    <message>
        <source>No way is better.</source>
        <translation>Tidak ada cara yang lebih baik.</translation>
    </message>
    <message>
        <source>The best is %1.</source>
        <translation>Yang terbaik adalah %1.</translation>
    </message>
    <message>
        <source>Reach the goal in as few moves as you can.</source>
        <translation>Capai tujuan dengan gerakan sesedikit mungkin.</translation>
    </message>
    <message>
        <source>Reach the goal as cheaply as you can.</source>
        <translation>Capai tujuan dengan biaya sekecil mungkin.</translation>
    </message>
    <message>
        <source>There is no formula yet. Give --formula, or choose Learn, Your own heuristic.</source>
        <translation>Belum ada rumus. Berikan --formula, atau pilih Belajar, Heuristik Anda sendiri.</translation>
    </message>
    <message>
        <source>Scores are in pawns for %1, from the full engine at depth %2.</source>
        <translation>Nilai dalam satuan pion untuk %1, dari mesin lengkap pada kedalaman %2.</translation>
    </message>
    <message>
        <source>Scores are in pawns for %1, from a search to depth %2.</source>
        <translation>Nilai dalam satuan pion untuk %1, dari pencarian sampai kedalaman %2.</translation>
    </message>
    <message>
        <source>Easy: depth 1</source>
        <translation>Mudah: kedalaman 1</translation>
    </message>
    <message>
        <source>Medium: depth 3</source>
        <translation>Sedang: kedalaman 3</translation>
    </message>
    <message>
        <source>Hard: the full engine</source>
        <translation>Sulit: mesin lengkap</translation>
    </message>
    <message>
        <source>Checkmate the other king.</source>
        <translation>Skakmat raja lawan.</translation>
    </message>
    <message>
        <source>Turn the faces until each has one colour, with white up and green in front.</source>
        <translation>Putar sisi-sisinya sampai masing-masing satu warna, dengan putih di atas dan hijau di depan.</translation>
    </message>
    <message>
        <source>Turn the faces until each has one colour.</source>
        <translation>Putar sisi-sisinya sampai masing-masing satu warna.</translation>
    </message>
    <message>
        <source>For a fixed goal, the cube is not turned as a whole.</source>
        <translation>Untuk tujuan yang tetap, kubus tidak diputar seluruhnya.</translation>
    </message>
    <message>
        <source>A scrambled cube to solve</source>
        <translation>Kubus acak untuk dipecahkan</translation>
    </message>
    <message numerus="yes">
        <source>%n sticker(s) still to paint.</source>
        <translation>
            <numerusform>Masih %n stiker yang perlu diwarnai.</numerusform>
        </translation>
    </message>
    <message>
        <source>not painted</source>
        <translation>belum diwarnai</translation>
    </message>
    <message>
        <source>A score is the lead of %1 in seeds, at depth %2.</source>
        <translation>Nilai adalah keunggulan biji %1, pada kedalaman %2.</translation>
    </message>
    <message>
        <source>A score is the final lead of %1 in seeds, with best play.</source>
        <translation>Nilai adalah keunggulan akhir biji %1, dengan permainan terbaik.</translation>
    </message>
    <message>
        <source>A score is the lead of %1 in seeds, as far as the time let the search see.</source>
        <translation>Nilai adalah keunggulan biji %1, sejauh yang sempat dilihat pencarian.</translation>
    </message>
    <message>
        <source>This player only fills its store as fast as it can.</source>
        <translation>Pemain ini hanya mengisi lumbungnya secepat mungkin.</translation>
    </message>
    <message>
        <source>This player goes by the share of endings that it wins.</source>
        <translation>Pemain ini berpatokan pada bagian akhir permainan yang dimenanginya.</translation>
    </message>
    <message>
        <source>Easy: greedy</source>
        <translation>Mudah: greedy</translation>
    </message>
    <message>
        <source>Medium: depth 4</source>
        <translation>Sedang: kedalaman 4</translation>
    </message>
    <message>
        <source>Hard: perfect play</source>
        <translation>Sulit: permainan sempurna</translation>
    </message>
    <message>
        <source>Sow a house of yours anticlockwise. End in your store to move again, or in an empty house of yours to capture. The fuller store wins.</source>
        <translation>Tabur satu lubang Anda berlawanan arah jarum jam. Berakhir di lumbung Anda berarti bergerak lagi; di lubang kosong Anda berarti menangkap. Lumbung yang lebih penuh menang.</translation>
    </message>
    <message>
        <source>Take the knight to every square once, and then back to where it began.</source>
        <translation>Bawa kuda ke setiap petak satu kali, lalu kembali ke petak awalnya.</translation>
    </message>
    <message>
        <source>Take the knight to every square once.</source>
        <translation>Bawa kuda ke setiap petak satu kali.</translation>
    </message>
    <message>
        <source>You are stuck after %1 of %2 squares.</source>
        <translation>Anda buntu setelah %1 dari %2 petak.</translation>
    </message>
    <message>
        <source>For a closed tour there is help only from the start.</source>
        <translation>Untuk tur tertutup, bantuan hanya ada dari awal.</translation>
    </message>
    <message>
        <source>You have completed the tour. Watch how %1 finds one.</source>
        <translation>Anda menyelesaikan turnya. Amati cara %1 menemukannya.</translation>
    </message>
    <message>
        <source>Take the knight to the flag in as few moves as you can.</source>
        <translation>Bawa kuda ke bendera dengan gerakan sesedikit mungkin.</translation>
    </message>
    <message>
        <source>Collect every goal, as cheaply as you can.</source>
        <translation>Kumpulkan semua tujuan dengan biaya sekecil mungkin.</translation>
    </message>
    <message numerus="yes">
        <source>Place %n queen(s) so that no two share a row, a column or a diagonal.</source>
        <translation>
            <numerusform>Tempatkan %n ratu sehingga tidak ada dua yang sebaris, sekolom, atau sediagonal.</numerusform>
        </translation>
    </message>
    <message>
        <source>That queen is given, and stays.</source>
        <translation>Ratu itu sudah ditetapkan, dan tetap di sana.</translation>
    </message>
    <message>
        <source>No queen attacks another. Watch how %1 finds a solution.</source>
        <translation>Tidak ada ratu yang saling menyerang. Amati cara %1 menemukan solusi.</translation>
    </message>
    <message>
        <source>Slide the tiles into the order of the goal, in as few moves as you can.</source>
        <translation>Geser ubin sampai urutannya sama dengan tujuan, dengan gerakan sesedikit mungkin.</translation>
    </message>
    <message>
        <source>You are MAX. Choose your way down to as high a leaf as you can; MIN answers each move.</source>
        <translation>Anda MAX. Pilih jalan turun ke daun yang setinggi mungkin; MIN membalas setiap gerakan.</translation>
    </message>
    <message>
        <source>MIN went to %1. Your move.</source>
        <translation>MIN pergi ke %1. Giliran Anda.</translation>
    </message>
    <message>
        <source>Choose a child of %1.</source>
        <translation>Pilih anak dari %1.</translation>
    </message>
    <message>
        <source>You reached %1, the most that MIN allows. Watch %2 prove it.</source>
        <translation>Anda mencapai %1, yang tertinggi yang dibiarkan MIN. Amati %2 membuktikannya.</translation>
    </message>
    <message>
        <source>You reached %1. Watch %2 make sure of %3.</source>
        <translation>Anda mencapai %1. Amati %2 memastikan %3.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Batalkan</translation>
    </message>
    <message>
        <source>Take back your last move (Backspace).</source>
        <translation>Batalkan gerakan terakhir Anda (Backspace).</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai lagi</translation>
    </message>
    <message>
        <source>Take back all your moves.</source>
        <translation>Batalkan semua gerakan Anda.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Name the next move of a best solution from here.</source>
        <translation>Sebutkan gerakan berikutnya dari solusi terbaik dari sini.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Pecahkan</translation>
    </message>
    <message>
        <source>Play a best solution from here.</source>
        <translation>Mainkan solusi terbaik dari sini.</translation>
    </message>
    <message>
        <source>See why the computer moves</source>
        <translation>Lihat alasan gerakan komputer</translation>
    </message>
    <message>
        <source>Millions of states</source>
        <translation>Jutaan status</translation>
    </message>
    <message>
        <source>BFS, DFS and A* on a map</source>
        <translation>BFS, DFS, dan A* di peta</translation>
    </message>
    <message>
        <source>Play, and solve the game</source>
        <translation>Mainkan, lalu pecahkan</translation>
    </message>
    <message>
        <source>Shortest paths and tours</source>
        <translation>Lintasan terpendek dan tur</translation>
    </message>
    <message>
        <source>Draw walls, see the flood</source>
        <translation>Gambar dinding, lihat banjirnya</translation>
    </message>
    <message>
        <source>Backtracking, row by row</source>
        <translation>Runut balik, baris demi baris</translation>
    </message>
    <message>
        <source>What a good estimate saves</source>
        <translation>Manfaat taksiran yang baik</translation>
    </message>
    <message>
        <source>Minimax and alpha-beta</source>
        <translation>Minimax dan alfa-beta</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Lomba</translation>
    </message>
    <message>
        <source>Growth chart</source>
        <translation>Diagram pertumbuhan</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Pertumbuhan</translation>
    </message>
    <message>
        <source>A quiz of ten questions</source>
        <translation>Kuis sepuluh soal</translation>
    </message>
    <message>
        <source>The next of these</source>
        <translation>Pilihan berikutnya</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>Tulis pelajaran</translation>
    </message>
    <message>
        <source>frontier</source>
        <translation>simpul hidup</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Simpul hidup</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>+%1 lagi</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>Table of visits</source>
        <translation>Tabel kunjungan</translation>
    </message>
    <message>
        <source>Visit, and the frontier after it</source>
        <translation>Kunjungan, dan simpul hidup sesudahnya</translation>
    </message>
    <message>
        <source>Queue, by name</source>
        <translation>Antrian, menurut nama</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>batas %1</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Coba</translation>
    </message>
    <message>
        <source>Solve it yourself</source>
        <translation>Pecahkan sendiri</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Amati</translation>
    </message>
    <message>
        <source>See the search, step by step</source>
        <translation>Lihat pencariannya, langkah demi langkah</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Kuis</translation>
    </message>
    <message>
        <source>Predict what the search does next</source>
        <translation>Tebak langkah pencarian berikutnya</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Bandingkan</translation>
    </message>
    <message>
        <source>Chart and race the algorithms</source>
        <translation>Diagram dan lomba algoritma</translation>
    </message>
    <message>
        <source>Auto speed</source>
        <translation>Otomatis</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Tercepat</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 per detik</translation>
    </message>
    <message>
        <source>A diamond is a solution, and a tick is a new round.</source>
        <translation>Wajik menandai solusi, dan garis menandai putaran baru.</translation>
    </message>
    <message>
        <source>The computer&apos;s estimate at depth %1 is %2 for %3.</source>
        <translation>Taksiran komputer pada kedalaman %1 adalah %2 bagi %3.</translation>
    </message>
    <message>
        <source>%1 of %2 queens stand. If no square is safe, click one of yours to take it off.</source>
        <translation>%1 dari %2 ratu sudah berdiri. Jika tidak ada petak aman, klik ratu Anda untuk mengangkatnya.</translation>
    </message>
    <message>
        <source>Beside the board on a projector</source>
        <translation>Di samping papan proyektor</translation>
    </message>
    <message>
        <source>The search expects %1.</source>
        <translation>Pencarian memperkirakan %1.</translation>
    </message>
</context>
<context>
    <name>lab::AnswerBar</name>
    <message>
        <source>Next</source>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Akhiri</translation>
    </message>
    <message>
        <source>Go to the next question (Enter). Space plays the steps up to it.</source>
        <translation>Ke pertanyaan berikutnya (Enter). Spasi memutar langkah sampai ke sana.</translation>
    </message>
    <message>
        <source>Leave out a twentieth of the run, without losing points.</source>
        <translation>Lewati seperdua puluh pencarian, tanpa kehilangan poin.</translation>
    </message>
    <message>
        <source>%1 of %2 asked</source>
        <translation>%1 dari %2 ditanyakan</translation>
    </message>
    <message>
        <source>%1 asked</source>
        <translation>%1 ditanyakan</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 benar</translation>
    </message>
    <message>
        <source>End the quiz, and see the score (Esc).</source>
        <translation>Akhiri kuis, dan lihat skornya (Esc).</translation>
    </message>
</context>
<context>
    <name>lab::BoardWidget</name>
    <message>
        <source>Board: %1</source>
        <translation>Papan: %1</translation>
    </message>
    <message>
        <source>%1 · Enter clicks, Shift+Enter right-clicks, Esc leaves.</source>
        <translation>%1 · Enter mengeklik, Shift+Enter klik kanan, Esc keluar.</translation>
    </message>
    <message>
        <source>Answer with a button below, or click the board, the frontier or the tree.</source>
        <translation>Jawab dengan tombol di bawah, atau klik papan, simpul hidup, atau pohon.</translation>
    </message>
    <message>
        <source>Click where to go next, or where you stand to take a move back.</source>
        <translation>Klik tujuan berikutnya, atau tempat Anda berdiri untuk membatalkan gerakan.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Anda menang!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Terpecahkan!</translation>
    </message>
</context>
<context>
    <name>lab::BreakpointRunner</name>
    <message>
        <source>This solver records no steps. Choose another algorithm to stop at one.</source>
        <translation>Pemecah ini tidak merekam langkah. Pilih algoritma lain untuk berhenti pada suatu langkah.</translation>
    </message>
    <message>
        <source>Looking, at step %1… Esc stops.</source>
        <translation>Mencari, pada langkah %1… Esc menghentikan.</translation>
    </message>
    <message>
        <source>Click a square or a node, to run to the next step that touches it. Esc cancels.</source>
        <translation>Klik petak atau simpul, untuk maju ke langkah berikutnya yang menyentuhnya. Esc membatalkan.</translation>
    </message>
    <message>
        <source>Click a square or a node, to run back to the last step that touched it. Esc cancels.</source>
        <translation>Klik petak atau simpul, untuk mundur ke langkah terakhir yang menyentuhnya. Esc membatalkan.</translation>
    </message>
    <message>
        <source>No earlier step is the reason for this one. Ask where a node is skipped or pruned.</source>
        <translation>Tidak ada langkah sebelumnya yang menjadi sebab langkah ini. Tanyakan saat simpul dilewati atau dipangkas.</translation>
    </message>
    <message>
        <source>The reason for step %1 (Backspace returns): %2</source>
        <translation>Sebab langkah %1 (Backspace untuk kembali): %2</translation>
    </message>
    <message>
        <source>There is no “Why?” to return from.</source>
        <translation>Tidak ada “Mengapa?” yang dapat ditinggalkan.</translation>
    </message>
</context>
<context>
    <name>lab::CensusView</name>
    <message>
        <source>Distances</source>
        <translation>Jarak</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Menghitung…</translation>
    </message>
    <message>
        <source>How many cubes are each number of turns from solved.</source>
        <translation>Banyaknya kubus menurut jumlah putaran hingga selesai.</translation>
    </message>
</context>
<context>
    <name>lab::ChartPanel</name>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Run every algorithm on this puzzle. Each gets the time limit, or two seconds if there is none.</source>
        <translation>Jalankan semua algoritma pada teka-teki ini. Masing-masing diberi waktu sesuai batas waktu, atau dua detik jika tidak diatur.</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Isi diagram</translation>
    </message>
    <message>
        <source>All algorithms</source>
        <translation>Semua algoritma</translation>
    </message>
</context>
<context>
    <name>lab::ChessWidget</name>
    <message>
        <source>Flip</source>
        <translation>Balik</translation>
    </message>
    <message>
        <source>Turn the board round.</source>
        <translation>Putar balik papan.</translation>
    </message>
    <message>
        <source>Put the pieces where you like.</source>
        <translation>Letakkan bidak sesuka Anda.</translation>
    </message>
    <message>
        <source>Take a FEN, EPD or PGN from the clipboard (Ctrl+V).</source>
        <translation>Ambil FEN, EPD, atau PGN dari papan klip (Ctrl+V).</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Tawar remis</translation>
    </message>
    <message>
        <source>The side to move offers a draw.</source>
        <translation>Pihak yang bergiliran menawarkan remis.</translation>
    </message>
    <message>
        <source>begin a new game</source>
        <translation>mulai permainan baru</translation>
    </message>
    <message>
        <source>Looking into %1…</source>
        <translation>Memeriksa %1…</translation>
    </message>
    <message>
        <source>The computer is thinking it over…</source>
        <translation>Komputer sedang mempertimbangkannya…</translation>
    </message>
    <message>
        <source>The computer declines the draw.</source>
        <translation>Komputer menolak remis.</translation>
    </message>
    <message>
        <source>A draw?</source>
        <translation>Remis?</translation>
    </message>
    <message>
        <source>%1 offers a draw. Does %2 accept?</source>
        <translation>%1 menawarkan remis. Apakah %2 menerima?</translation>
    </message>
    <message>
        <source>agree a draw</source>
        <translation>sepakati remis</translation>
    </message>
    <message>
        <source>set up a position</source>
        <translation>susun posisi</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Membuka…</translation>
    </message>
    <message>
        <source>open a game</source>
        <translation>buka permainan</translation>
    </message>
    <message>
        <source>Drag a piece, or click it and then its square.</source>
        <translation>Seret bidak, atau klik bidak lalu petak tujuannya.</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Mengapa tidak?</translation>
    </message>
    <message>
        <source>Make any move to see the line that refutes it. The game stays as it is.</source>
        <translation>Buat gerakan apa saja untuk melihat jalur yang menyangkalnya. Permainan tidak berubah.</translation>
    </message>
    <message>
        <source>It is %1&apos;s move.</source>
        <translation>Ini giliran %1.</translation>
    </message>
    <message>
        <source>%1 to %2 is illegal: the king is in check.</source>
        <translation>%1 ke %2 tidak sah: raja sedang disekak.</translation>
    </message>
    <message>
        <source>%1 to %2 is illegal.</source>
        <translation>%1 ke %2 tidak sah.</translation>
    </message>
    <message>
        <source>Place the pieces…</source>
        <translation>Tempatkan buah…</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Tempel partai</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Gerakkan buah</translation>
    </message>
</context>
<context>
    <name>lab::Commentary</name>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
</context>
<context>
    <name>lab::ComparePages</name>
    <message>
        <source>Ways to compare</source>
        <translation>Cara membandingkan</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
</context>
<context>
    <name>lab::Comparer</name>
    <message>
        <source>open a compared run</source>
        <translation>buka hasil perbandingan</translation>
    </message>
</context>
<context>
    <name>lab::CopyBanner</name>
    <message>
        <source>This is a copy. Your own work is set aside, and is what Save writes.</source>
        <translation>Ini salinan. Yang disimpan tetap pekerjaan Anda sendiri.</translation>
    </message>
    <message>
        <source>Back to my work</source>
        <translation>Ke pekerjaan saya</translation>
    </message>
    <message>
        <source>Keep the copy</source>
        <translation>Pakai salinan</translation>
    </message>
    <message>
        <source>Put the copy in place of your own work on this tab. Undo brings yours back.</source>
        <translation>Ganti pekerjaan Anda di tab ini dengan salinan. Urungkan mengembalikan pekerjaan Anda.</translation>
    </message>
</context>
<context>
    <name>lab::CounterexampleView</name>
    <message>
        <source>Counterexample</source>
        <translation>Contoh penyangkal</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>biaya %1</translation>
    </message>
</context>
<context>
    <name>lab::CubeControls</name>
    <message>
        <source>Change colour…</source>
        <translation>Ubah warna…</translation>
    </message>
    <message>
        <source>Choose how the selected colour is drawn.</source>
        <translation>Pilih tampilan warna yang dipilih.</translation>
    </message>
</context>
<context>
    <name>lab::CubeWidget</name>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Warnai</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Jarak</translation>
    </message>
    <message>
        <source>Drag a sticker or press a face&apos;s letter. Drag the 3D view to spin it.</source>
        <translation>Seret stiker atau tekan huruf sisi. Seret tampilan 3D untuk memutarnya.</translation>
    </message>
    <message>
        <source>So this node on a shortest solution was passed over.</source>
        <translation>Karena itu simpul pada solusi terpendek ini terlewatkan.</translation>
    </message>
    <message>
        <source>Any cube, each as likely as another.</source>
        <translation>Kubus mana pun, dengan peluang yang sama.</translation>
    </message>
    <message>
        <source>reset the cube</source>
        <translation>atur ulang kubus</translation>
    </message>
    <message>
        <source>Why longer?</source>
        <translation>Mengapa?</translation>
    </message>
    <message>
        <source>Go to the node whose estimate was more than its true distance.</source>
        <translation>Buka simpul yang taksirannya melebihi jarak sebenarnya.</translation>
    </message>
    <message>
        <source>turn the cube</source>
        <translation>putar kubus</translation>
    </message>
    <message>
        <source>Show how many turns the cube on the board is from solved.</source>
        <translation>Tampilkan berapa putaran lagi hingga kubus di papan selesai.</translation>
    </message>
    <message>
        <source>paint the cube</source>
        <translation>warnai kubus</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) from solved</source>
        <translation>
            <numerusform>%Ln putaran lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>selesai</translation>
    </message>
    <message>
        <source>scramble the cube</source>
        <translation>acak kubus</translation>
    </message>
    <message>
        <source>Go back to the solved cube.</source>
        <translation>Kembali ke kubus yang selesai.</translation>
    </message>
    <message>
        <source>change a colour</source>
        <translation>ubah warna</translation>
    </message>
    <message>
        <source>%1, sticker %2: %3</source>
        <translation>%1, stiker %2: %3</translation>
    </message>
    <message>
        <source>Enter a real cube: pick a colour, and click its stickers. Undo brings the last cube back.</source>
        <translation>Masukkan kubus sungguhan: pilih warna, lalu klik stikernya. Urungkan mengembalikan kubus sebelumnya.</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>Acakan</translation>
    </message>
    <message>
        <source>This is no real cube yet. Finish painting it, or undo that.</source>
        <translation>Ini belum kubus sungguhan. Selesaikan pewarnaannya, atau urungkan.</translation>
    </message>
    <message>
        <source>begin to paint</source>
        <translation>mulai mewarnai</translation>
    </message>
</context>
<context>
    <name>lab::DocumentEditor</name>
    <message>
        <source>open an example</source>
        <translation>buka contoh</translation>
    </message>
    <message>
        <source>an earlier edit</source>
        <translation>suntingan sebelumnya</translation>
    </message>
    <message>
        <source>%1 takes the place of %2. %3</source>
        <translation>%1 menggantikan %2. %3</translation>
    </message>
</context>
<context>
    <name>lab::EndingsView</name>
    <message>
        <source>Endings</source>
        <translation>Akhir</translation>
    </message>
    <message>
        <source>Chart of the endings</source>
        <translation>Diagram akhir permainan</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Menghitung…</translation>
    </message>
</context>
<context>
    <name>lab::EvaluationView</name>
    <message>
        <source>Terms</source>
        <translation>Suku</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Bobot %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>change the weights</source>
        <translation>ubah bobot</translation>
    </message>
    <message>
        <source>Sum: %1 centipawns for White</source>
        <translation>Jumlah: %1 sentipion bagi Putih</translation>
    </message>
</context>
<context>
    <name>lab::ExportMenu</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Picture of the chart…</source>
        <translation>Gambar diagram…</translation>
    </message>
    <message>
        <source>Picture of the tree…</source>
        <translation>Gambar pohon…</translation>
    </message>
    <message>
        <source>Every step with its sentence…</source>
        <translation>Setiap langkah dan penjelasannya…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>Solution…</source>
        <translation>Solusi…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Ekspor</translation>
    </message>
    <message>
        <source>Step table…</source>
        <translation>Tabel langkah…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Mengekspor…</translation>
    </message>
    <message>
        <source>Picture of the board…</source>
        <translation>Gambar papan…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Teks (*.txt)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Tree as TikZ or DOT…</source>
        <translation>Pohon sebagai TikZ atau DOT…</translation>
    </message>
    <message>
        <source>TikZ (*.tex)</source>
        <translation>TikZ (*.tex)</translation>
    </message>
    <message>
        <source>DOT (*.dot)</source>
        <translation>DOT (*.dot)</translation>
    </message>
    <message>
        <source>%1 does not end in .tex or .dot.</source>
        <translation>%1 tidak berakhiran .tex atau .dot.</translation>
    </message>
    <message>
        <source>Animation or slides…</source>
        <translation>Animasi atau slide…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 tersimpan.</translation>
    </message>
    <message>
        <source>Frames of this name are there already: %1. Delete them all, and write the new ones?</source>
        <translation>Bingkai dengan nama ini sudah ada: %1. Hapus semuanya, lalu tulis yang baru?</translation>
    </message>
</context>
<context>
    <name>lab::FileDrop</name>
    <message>
        <source>Drop one file at a time.</source>
        <translation>Jatuhkan berkas satu per satu.</translation>
    </message>
</context>
<context>
    <name>lab::Finder</name>
    <message>
        <source>Find</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>A puzzle, an algorithm, an example, a lesson or a command</source>
        <translation>Teka-teki, algoritma, contoh, pelajaran, atau perintah</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Yang ditemukan</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Tidak ada yang bernama itu.</translation>
    </message>
</context>
<context>
    <name>lab::FlowchartView</name>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Complete?</source>
        <translation>Lengkap?</translation>
    </message>
    <message>
        <source>Note the solution</source>
        <translation>Catat solusi</translation>
    </message>
    <message>
        <source>Undo a choice</source>
        <translation>Batalkan pilihan</translation>
    </message>
    <message>
        <source>Choice left?</source>
        <translation>Ada pilihan?</translation>
    </message>
    <message>
        <source>At the root?</source>
        <translation>Di akar?</translation>
    </message>
    <message>
        <source>Allowed?</source>
        <translation>Boleh?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Make the choice</source>
        <translation>Ambil pilihan</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ya</translation>
    </message>
    <message>
        <source>no</source>
        <translation>tidak</translation>
    </message>
    <message>
        <source>Backtracking&apos;s flowchart</source>
        <translation>Diagram alir runut balik</translation>
    </message>
</context>
<context>
    <name>lab::FrontierPanel</name>
    <message>
        <source>empty</source>
        <translation>kosong</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%Ln simpul</numerusform>
        </translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Simpul hidup</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
</context>
<context>
    <name>lab::GalleryDialog</name>
    <message>
        <source>Only some are shown: %1</source>
        <translation>Hanya sebagian yang ditampilkan: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%Ln solusi</numerusform>
        </translation>
    </message>
    <message>
        <source>Each row is one solution, turned and mirrored. Click one to put it on the board.</source>
        <translation>Setiap baris adalah satu solusi yang diputar dan dicerminkan. Klik salah satu untuk menaruhnya di papan.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
    <message numerus="yes">
        <source>Solutions for %n queen(s)</source>
        <translation>
            <numerusform>Solusi untuk %Ln ratu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab::GamePicker</name>
    <message>
        <source>Pick a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Pick a position</source>
        <translation>Pilih posisi</translation>
    </message>
    <message>
        <source>Find a player, event or number</source>
        <translation>Cari pemain, acara, atau nomor</translation>
    </message>
</context>
<context>
    <name>lab::GameTreeWidget</name>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Click a leaf to change its value, or another node to go to its step.</source>
        <translation>Klik daun untuk mengubah nilainya, atau simpul lain untuk menuju langkahnya.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Click a node to give it another child.</source>
        <translation>Klik simpul untuk menambah anaknya.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Click a node to remove it with all that is below it.</source>
        <translation>Klik simpul untuk menghapusnya beserta semua di bawahnya.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Click a node to move it one place to the left.</source>
        <translation>Klik simpul untuk memindahkannya satu tempat ke kiri.</translation>
    </message>
    <message>
        <source>Best case</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Reorder the children so that alpha-beta cuts the most.</source>
        <translation>Urutkan ulang anak agar alfa-beta memangkas paling banyak.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Terburuk</translation>
    </message>
    <message>
        <source>Reorder the children so that alpha-beta cuts the least.</source>
        <translation>Urutkan ulang anak agar alfa-beta memangkas paling sedikit.</translation>
    </message>
    <message>
        <source>add a node</source>
        <translation>tambah simpul</translation>
    </message>
    <message>
        <source>remove a node</source>
        <translation>hapus simpul</translation>
    </message>
    <message>
        <source>shift a node</source>
        <translation>geser simpul</translation>
    </message>
    <message>
        <source>change a leaf</source>
        <translation>ubah daun</translation>
    </message>
    <message>
        <source>%1 is cut off, so the search never visits it.</source>
        <translation>%1 dipangkas, jadi tidak pernah dikunjungi.</translation>
    </message>
    <message>
        <source>reorder the tree</source>
        <translation>urutkan ulang pohon</translation>
    </message>
    <message>
        <source>a leaf of value %1</source>
        <translation>daun bernilai %1</translation>
    </message>
</context>
<context>
    <name>lab::GraphWidget</name>
    <message>
        <source>Cost</source>
        <translation>Biaya</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Gambar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Click the goal. Click it again for a traversal with no goal.</source>
        <translation>Klik simpul tujuan. Klik lagi untuk traversal tanpa tujuan.</translation>
    </message>
    <message>
        <source>Set the cost…</source>
        <translation>Atur biaya…</translation>
    </message>
    <message>
        <source>Estimate h</source>
        <translation>Taksiran h</translation>
    </message>
    <message>
        <source>Another node is already called %1.</source>
        <translation>Sudah ada simpul lain bernama %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Set the estimate h…</source>
        <translation>Atur taksiran h…</translation>
    </message>
    <message>
        <source>Click a node or an edge to delete it.</source>
        <translation>Klik simpul atau sisi untuk menghapusnya.</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>pindahkan simpul awal</translation>
    </message>
    <message>
        <source>%1 and %2 are already connected.</source>
        <translation>%1 dan %2 sudah terhubung.</translation>
    </message>
    <message>
        <source>Double-click to add the first node, or open a graph.</source>
        <translation>Klik ganda untuk menambah simpul pertama, atau buka graf.</translation>
    </message>
    <message>
        <source>Click to add a node. Drag from a node to connect it.</source>
        <translation>Klik untuk menambah simpul. Seret dari simpul untuk menghubungkannya.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Ganti nama…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Tanpa tujuan</translation>
    </message>
    <message>
        <source>set a cost</source>
        <translation>atur biaya</translation>
    </message>
    <message>
        <source>add a node</source>
        <translation>tambah simpul</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Tambah simpul</translation>
    </message>
    <message>
        <source>move a node</source>
        <translation>geser simpul</translation>
    </message>
    <message>
        <source>Drag a node. Double-click to add, rename or set a cost. Right-click for more.</source>
        <translation>Seret simpul. Klik ganda untuk menambah, mengganti nama, atau mengatur biaya. Klik kanan untuk lainnya.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Balik arah</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Jadikan tujuan</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Mulai dari sini</translation>
    </message>
    <message>
        <source>move the goal</source>
        <translation>pindahkan tujuan</translation>
    </message>
    <message>
        <source>connect two nodes</source>
        <translation>hubungkan dua simpul</translation>
    </message>
    <message>
        <source>delete an edge</source>
        <translation>hapus sisi</translation>
    </message>
    <message>
        <source>set an estimate</source>
        <translation>atur taksiran</translation>
    </message>
    <message>
        <source>reverse an edge</source>
        <translation>balik arah sisi</translation>
    </message>
    <message>
        <source>delete a node</source>
        <translation>hapus simpul</translation>
    </message>
    <message>
        <source>Click the node to start from.</source>
        <translation>Klik simpul awal.</translation>
    </message>
    <message>
        <source>rename a node</source>
        <translation>ganti nama simpul</translation>
    </message>
    <message>
        <source>the edge from %1 to %2, of cost %3</source>
        <translation>sisi dari %1 ke %2, berbiaya %3</translation>
    </message>
    <message>
        <source>room for a new node</source>
        <translation>tempat untuk simpul baru</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>awal</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>tujuan</translation>
    </message>
    <message>
        <source>Connect to…</source>
        <translation>Hubungkan ke…</translation>
    </message>
    <message>
        <source>The other node</source>
        <translation>Simpul lainnya</translation>
    </message>
</context>
<context>
    <name>lab::GrowthPanel</name>
    <message>
        <source>Growth chart</source>
        <translation>Diagram pertumbuhan</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>Lines to show</source>
        <translation>Garis yang ditampilkan</translation>
    </message>
    <message>
        <source>From %1 to %2. A long range is thinned out to %3 sizes at most.</source>
        <translation>Dari %1 sampai %2. Rentang yang panjang dijarangkan menjadi paling banyak %3 ukuran.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 dari</translation>
    </message>
    <message>
        <source>to</source>
        <translation>sampai</translation>
    </message>
    <message>
        <source>Stopped. The chart holds the runs that had ended.</source>
        <translation>Dihentikan. Diagram memuat pencarian yang sudah selesai.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Automatic scale</source>
        <translation>Skala otomatis</translation>
    </message>
    <message>
        <source>Linear scale</source>
        <translation>Skala linear</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Skala log</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Ekspor CSV…</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>Ekspor gambar…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>A line ends after two stopped runs. The limits are under Set up.</source>
        <translation>Garis berakhir setelah dua pencarian terhenti. Batasnya ada di Atur.</translation>
    </message>
    <message>
        <source>Point at a marker for its count, and untick a line to hide it.</source>
        <translation>Arahkan ke penanda untuk melihat jumlahnya, dan hapus centang untuk menyembunyikan garis.</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Teks (*.txt)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>lab::HeuristicWindow</name>
    <message>
        <source>Your own heuristic</source>
        <translation>Heuristik Anda sendiri</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Periksa</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Rumus</translation>
    </message>
    <message>
        <source>Use + - * / ^, a &lt; b ? x : y, and %1. Decimals take a point.</source>
        <translation>Gunakan + - * / ^, a &lt; b ? x : y, dan %1. Desimal memakai titik.</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>Pemeriksaan dihentikan.</translation>
    </message>
    <message>
        <source>Search with it</source>
        <translation>Cari dengannya</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Checking: %p%</source>
        <translation>Memeriksa: %p%</translation>
    </message>
    <message>
        <source>Running A* with each heuristic…</source>
        <translation>Menjalankan A* dengan tiap heuristik…</translation>
    </message>
    <message>
        <source>The heuristic is the estimates in the tab. Change one there, and they are checked again.</source>
        <translation>Heuristiknya adalah taksiran di tab. Ubah salah satunya di sana, dan semuanya diperiksa lagi.</translation>
    </message>
    <message>
        <source>use a heuristic</source>
        <translation>pakai heuristik</translation>
    </message>
</context>
<context>
    <name>lab::HomePage</name>
    <message>
        <source>Finding a path</source>
        <translation>Mencari lintasan</translation>
    </message>
    <message>
        <source>Heuristics for large spaces</source>
        <translation>Heuristik untuk ruang besar</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Kendala</translation>
    </message>
    <message>
        <source>Games for two</source>
        <translation>Permainan berdua</translation>
    </message>
    <message>
        <source>Start here: %1</source>
        <translation>Mulai di sini: %1</translation>
    </message>
    <message>
        <source>A short lesson. Each tab has one, under Learn.</source>
        <translation>Pelajaran singkat. Tiap tab punya satu, di Belajar.</translation>
    </message>
    <message>
        <source>See how a computer searches</source>
        <translation>Lihat cara komputer mencari</translation>
    </message>
    <message>
        <source>Pick a puzzle. Try it yourself, watch an algorithm solve it, take a quiz on its steps, and compare it with others.</source>
        <translation>Pilih teka-teki. Coba sendiri, amati algoritma memecahkannya, ikuti kuis tentang langkahnya, dan bandingkan dengan yang lain.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Lanjutkan: %1</translation>
    </message>
</context>
<context>
    <name>lab::ImportDialog</name>
    <message>
        <source>Open %1</source>
        <translation>Buka %1</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Cara membacanya</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>open a file</source>
        <translation>buka berkas</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Sesuai isi berkas</translation>
    </message>
    <message>
        <source>Choose under %1.</source>
        <translation>Pilih pada %1.</translation>
    </message>
</context>
<context>
    <name>lab::KalahWidget</name>
    <message>
        <source>Click a house to sow it, or press its number.</source>
        <translation>Klik lubang untuk menaburnya, atau tekan nomornya.</translation>
    </message>
    <message>
        <source>Click a pit to add a seed; right-click to take one out.</source>
        <translation>Klik lubang untuk menambah biji; klik kanan untuk mengambilnya.</translation>
    </message>
    <message>
        <source>Other side moves</source>
        <translation>Tukar giliran</translation>
    </message>
    <message>
        <source>Start a game from this position with the other side to move.</source>
        <translation>Mulai permainan dari posisi ini dengan giliran pihak lain.</translation>
    </message>
    <message>
        <source>change who moves</source>
        <translation>tukar giliran</translation>
    </message>
    <message>
        <source>Table of values…</source>
        <translation>Tabel nilai…</translation>
    </message>
    <message>
        <source>Solve Kalah for each number of houses and seeds.</source>
        <translation>Pecahkan Kalah untuk tiap jumlah lubang dan biji.</translation>
    </message>
    <message>
        <source>house %1 of %2</source>
        <translation>lubang %1 milik %2</translation>
    </message>
    <message>
        <source>A store cannot be sown. Choose a house.</source>
        <translation>Lumbung tidak dapat ditabur. Pilih lubang.</translation>
    </message>
    <message>
        <source>That house is %1&apos;s, and it is %2&apos;s turn.</source>
        <translation>Lubang itu milik %1, sedangkan ini giliran %2.</translation>
    </message>
    <message>
        <source>House %1 is empty. Choose one with seeds.</source>
        <translation>Lubang %1 kosong. Pilih yang berisi biji.</translation>
    </message>
    <message>
        <source>That pit is empty already.</source>
        <translation>Lubang itu sudah kosong.</translation>
    </message>
    <message>
        <source>set up a position</source>
        <translation>susun posisi</translation>
    </message>
    <message>
        <source>set up a game</source>
        <translation>siapkan permainan</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>lumbung %1</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%Ln biji</numerusform>
        </translation>
    </message>
    <message>
        <source>Add seeds</source>
        <translation>Tambah biji</translation>
    </message>
    <message>
        <source>Sow</source>
        <translation>Tabur</translation>
    </message>
</context>
<context>
    <name>lab::KnightWidget</name>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blokir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>pindahkan petak awal</translation>
    </message>
    <message>
        <source>Click the square to go to.</source>
        <translation>Klik petak tujuan.</translation>
    </message>
    <message>
        <source>block squares</source>
        <translation>blokir petak</translation>
    </message>
    <message>
        <source>move the goal</source>
        <translation>pindahkan tujuan</translation>
    </message>
    <message>
        <source>free squares</source>
        <translation>bebaskan petak</translation>
    </message>
    <message>
        <source>Click the square to start from.</source>
        <translation>Klik petak awal.</translation>
    </message>
    <message>
        <source>Click squares to block or free them, or drag a piece.</source>
        <translation>Klik petak untuk memblokir atau membukanya, atau seret bidak.</translation>
    </message>
    <message>
        <source>the knight</source>
        <translation>kuda</translation>
    </message>
    <message>
        <source>one move away</source>
        <translation>berjarak satu gerakan</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>awal</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>tujuan</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>diblokir</translation>
    </message>
</context>
<context>
    <name>lab::LabFiles</name>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Lab files (*.lab)</source>
        <translation>Berkas lab (*.lab)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Save the lab</source>
        <translation>Simpan lab</translation>
    </message>
    <message>
        <source>This lab has changes that are not saved. Save them?</source>
        <translation>Ada perubahan di lab ini yang belum disimpan. Simpan?</translation>
    </message>
    <message>
        <source>Lab files and lessons (*.lab *.lesson)</source>
        <translation>Berkas lab dan pelajaran (*.lab *.lesson)</translation>
    </message>
    <message>
        <source>Your own work is saved. The copy on show is not in the file.</source>
        <translation>Pekerjaan Anda sudah disimpan. Salinan yang tampil tidak ikut disimpan.</translation>
    </message>
</context>
<context>
    <name>lab::LaneView</name>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Mencari</translation>
    </message>
    <message>
        <source>Searching, past what was recorded</source>
        <translation>Mencari, melewati yang terekam</translation>
    </message>
    <message>
        <source>Stopped unfinished</source>
        <translation>Berhenti sebelum selesai</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>ke-1</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>ke-2</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>ke-3</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>ke-4</translation>
    </message>
    <message>
        <source>%1, but not optimal</source>
        <translation>%1, tetapi tidak optimal</translation>
    </message>
    <message>
        <source>%1: no solution</source>
        <translation>%1: tanpa solusi</translation>
    </message>
</context>
<context>
    <name>lab::LessonDesk</name>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>&amp;Buka pelajaran…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Buka pelajaran</translation>
    </message>
    <message>
        <source>Lessons (*.lesson);;All files (*)</source>
        <translation>Pelajaran (*.lesson);;Semua berkas (*)</translation>
    </message>
    <message>
        <source>&amp;Add this step…</source>
        <translation>&amp;Tambahkan langkah ini…</translation>
    </message>
    <message>
        <source>&amp;Edit the page…</source>
        <translation>&amp;Sunting halaman…</translation>
    </message>
    <message>
        <source>Give the page this &amp;step</source>
        <translation>Pakai &amp;langkah ini untuk halaman</translation>
    </message>
    <message>
        <source>Move the page ea&amp;rlier</source>
        <translation>&amp;Majukan halaman</translation>
    </message>
    <message>
        <source>Move the page &amp;later</source>
        <translation>M&amp;undurkan halaman</translation>
    </message>
    <message>
        <source>Re&amp;move the page</source>
        <translation>&amp;Hapus halaman</translation>
    </message>
    <message>
        <source>Re&amp;name the lesson…</source>
        <translation>Ganti &amp;nama pelajaran…</translation>
    </message>
    <message>
        <source>Sa&amp;ve the lesson</source>
        <translation>Sim&amp;pan pelajaran</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>Simpan pelajaran sebagai…</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>Tutup pela&amp;jaran</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved. Save them?</source>
        <translation>Ada perubahan pelajaran yang belum disimpan. Simpan?</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Simpan pelajaran</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Pelajaran (*.lesson)</translation>
    </message>
    <message>
        <source>Remove the page</source>
        <translation>Hapus halaman</translation>
    </message>
    <message>
        <source>Remove page %1 with its note?</source>
        <translation>Hapus halaman %1 beserta catatannya?</translation>
    </message>
    <message>
        <source>Rename the lesson</source>
        <translation>Ganti nama pelajaran</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Judul</translation>
    </message>
    <message>
        <source>Show only the board beside the lesson, or the whole tab.</source>
        <translation>Tampilkan hanya papan di samping pelajaran, atau seluruh tab.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Pelajaran berikutnya</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Semua pelajaran</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Pelajaran: %1</translation>
    </message>
    <message>
        <source>Give the answer this step</source>
        <translation>Jadikan ini langkah jawaban</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Pelajaran berikutnya: %1</translation>
    </message>
    <message>
        <source>An answer shows a step of its page&apos;s own run, and this is another run.</source>
        <translation>Jawaban menampilkan langkah dari pencarian halamannya sendiri, sedangkan ini pencarian lain.</translation>
    </message>
    <message>
        <source>Board only</source>
        <translation>Papan saja</translation>
    </message>
</context>
<context>
    <name>lab::LessonGuide</name>
    <message>
        <source>open a lesson&apos;s page</source>
        <translation>buka halaman pelajaran</translation>
    </message>
</context>
<context>
    <name>lab::LessonPanel</name>
    <message>
        <source>Edit</source>
        <translation>Sunting</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Halaman sebelumnya</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Halaman berikutnya</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Halaman</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>Pelajaran tanpa judul</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Belum disimpan: %1</translation>
    </message>
    <message>
        <source>Go to a step, and choose **Add this step** from Edit.</source>
        <translation>Pergi ke suatu langkah, lalu pilih **Tambahkan langkah ini** dari Sunting.</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Sembunyikan jawaban</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Tampilkan jawaban</translation>
    </message>
    <message>
        <source>Question:</source>
        <translation>Pertanyaan:</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Jawaban:</translation>
    </message>
    <message numerus="yes">
        <source>Quiz (%n question(s))</source>
        <translation>
            <numerusform>Kuis (%n soal)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab::LineReplay</name>
    <message>
        <source>The best line.</source>
        <translation>Jalur terbaik.</translation>
    </message>
    <message>
        <source>%1 Move %2 of %3: %4</source>
        <translation>%1 Gerakan %2 dari %3: %4</translation>
    </message>
    <message>
        <source>The solution, before its first move.</source>
        <translation>Solusi, sebelum gerakan pertama.</translation>
    </message>
    <message>
        <source>The solution, move %1 of %2: %3.</source>
        <translation>Solusi, gerakan %1 dari %2: %3.</translation>
    </message>
    <message>
        <source>A win.</source>
        <translation>Menang.</translation>
    </message>
    <message>
        <source>A loss.</source>
        <translation>Kalah.</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Seri.</translation>
    </message>
</context>
<context>
    <name>lab::MainMenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Berkas</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Baru</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>B&amp;uka…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Simpan seb&amp;agai…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Ekspor</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Buka yang &amp;terakhir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;langi</translation>
    </message>
    <message>
        <source>&amp;Copy the solution</source>
        <translation>&amp;Salin solusi</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Contoh</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Pencarian</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>&amp;Cursor on the board</source>
        <translation>&amp;Kursor di papan</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Tema sistem</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema terang</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema gelap</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Ukuran teks</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Ikuti sistem</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animasi</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Lebih besar</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Lebih kecil</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>B&amp;antuan</translation>
    </message>
    <message>
        <source>What the counts mean</source>
        <translation>Arti setiap hitungan</translation>
    </message>
    <message>
        <source>Without a mouse</source>
        <translation>Tanpa tetikus</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translation>Berpindah</translation>
    </message>
    <message>
        <source>Tab goes from control to control, and Space presses a button. The menus show the key of every command.</source>
        <translation>Tab berpindah dari satu kontrol ke kontrol berikutnya, dan Spasi menekan tombol. Menu menampilkan tombol pintas tiap perintah.</translation>
    </message>
    <message>
        <source>The cursor</source>
        <translation>Kursor</translation>
    </message>
    <message>
        <source>Clicking</source>
        <translation>Mengeklik</translation>
    </message>
    <message>
        <source>Enter clicks, Shift+Enter right-clicks and Ctrl+Enter Ctrl-clicks. Shift with an arrow moves a graph&apos;s node or spins the cube.</source>
        <translation>Enter sama dengan klik, Shift+Enter dengan klik kanan, dan Ctrl+Enter dengan Ctrl-klik. Shift dengan tombol panah menggeser simpul graf atau memutar tampilan kubus.</translation>
    </message>
    <message>
        <source>About Puzzle Lab</source>
        <translation>Tentang Puzzle Lab</translation>
    </message>
    <message>
        <source>Puzzle Lab %1, a debugger for search algorithms.

Free software under the GNU General Public License, version 3. Built with Qt %2.</source>
        <translation>Puzzle Lab %1, debugger untuk algoritma pencarian.

Perangkat lunak bebas di bawah GNU General Public License, versi 3. Dibuat dengan Qt %2.</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Cari…</translation>
    </message>
    <message>
        <source>Find (%1)</source>
        <translation>Cari (%1)</translation>
    </message>
    <message>
        <source>Set &amp;up</source>
        <translation>At&amp;ur</translation>
    </message>
    <message>
        <source>Search settings…</source>
        <translation>Pengaturan pencarian…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Be&amp;lajar</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>Me&amp;ngajar</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Beranda</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Te&amp;ka-teki</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tutup tab</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Pohon</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabel</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Code above the other views</source>
        <translation>Kode di atas tampilan lain</translation>
    </message>
    <message>
        <source>Enlarge the views</source>
        <translation>Perbesar tampilan</translation>
    </message>
    <message>
        <source>Tab puts a cursor on the board, the code, the chart and the search tree; F6 goes straight to the board. The arrows move it, and Page Down and Page Up take everything in turn. Esc hides it, and the arrows step the search again.</source>
        <translation>Tab menaruh kursor di papan, kode, diagram, dan pohon ruang status; F6 langsung ke papan. Tombol panah menggerakkannya, dan Page Down serta Page Up menelusuri semuanya bergiliran. Esc menyembunyikannya, dan tombol panah kembali melangkahkan pencarian.</translation>
    </message>
</context>
<context>
    <name>lab::MainWindow</name>
    <message>
        <source>Puzzle Lab</source>
        <translation>Puzzle Lab</translation>
    </message>
</context>
<context>
    <name>lab::MatchWidget</name>
    <message>
        <source>Take back</source>
        <translation>Batalkan</translation>
    </message>
    <message>
        <source>Take back your last move, and the computer&apos;s answer.</source>
        <translation>Batalkan gerakan terakhir Anda, beserta jawaban komputer.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Ask the computer what it would play.</source>
        <translation>Tanyakan apa yang akan dimainkan komputer.</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Jalan kini</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>The side to move gives up.</source>
        <translation>Pihak yang bergiliran menyerah.</translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation>Komputer dijeda.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Main baru</translation>
    </message>
    <message>
        <source>Begin again. Undo brings this game back.</source>
        <translation>Mulai lagi. Urungkan mengembalikan permainan ini.</translation>
    </message>
    <message>
        <source>Back to the game.</source>
        <translation>Kembali ke permainan.</translation>
    </message>
    <message>
        <source>The game is over. Take a move back, or begin a new game.</source>
        <translation>Permainan sudah usai. Batalkan gerakan, atau mulai permainan baru.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Ini giliran komputer.</translation>
    </message>
    <message>
        <source>play a move</source>
        <translation>mainkan gerakan</translation>
    </message>
    <message>
        <source>begin a new game</source>
        <translation>mulai permainan baru</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Komputer sedang berpikir…</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Mencari gerakan yang baik…</translation>
    </message>
    <message>
        <source>Hint: %1 %2</source>
        <translation>Petunjuk: %1 %2</translation>
    </message>
    <message>
        <source>take back a move</source>
        <translation>batalkan gerakan</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>menyerah</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Let the computer play on.</source>
        <translation>Biarkan komputer melanjutkan.</translation>
    </message>
    <message>
        <source>Have the computer decide at once. Esc pauses it.</source>
        <translation>Minta komputer segera memutuskan. Esc menjedanya.</translation>
    </message>
    <message>
        <source>Why that move?</source>
        <translation>Mengapa gerakan itu?</translation>
    </message>
    <message>
        <source>The best three moves and their scores, for the computer&apos;s last move.</source>
        <translation>Tiga gerakan terbaik beserta nilainya, untuk gerakan terakhir komputer.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Gerakan</translation>
    </message>
</context>
<context>
    <name>lab::MazeWidget</name>
    <message>
        <source>Wall</source>
        <translation>Dinding</translation>
    </message>
    <message>
        <source>Drag to build or remove walls, or drag the start or a goal.</source>
        <translation>Seret untuk membangun atau menghapus dinding, atau seret awal atau tujuan.</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Lumpur</translation>
    </message>
    <message>
        <source>Drag to spread mud, which costs more to enter.</source>
        <translation>Seret untuk menebar lumpur, yang lebih mahal dimasuki.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Drag to clear walls and mud. Click a goal to remove it.</source>
        <translation>Seret untuk membersihkan dinding dan lumpur. Klik tujuan untuk menghapusnya.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Click the cell to start from.</source>
        <translation>Klik sel untuk memulai.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Click a cell to add a goal, or a goal to remove it.</source>
        <translation>Klik sel untuk menambah tujuan, atau klik tujuan untuk menghapusnya.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>Remove all walls and mud.</source>
        <translation>Hapus semua dinding dan lumpur.</translation>
    </message>
    <message>
        <source>clear the board</source>
        <translation>kosongkan papan</translation>
    </message>
    <message>
        <source>Mud costs</source>
        <translation>Biaya lumpur</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Warnai menurut</translation>
    </message>
    <message>
        <source>Cost so far, g</source>
        <translation>Biaya sejauh ini, g</translation>
    </message>
    <message>
        <source>Order of visits</source>
        <translation>Urutan kunjungan</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>dinding</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>awal</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>sebuah tujuan</translation>
    </message>
    <message>
        <source>mud of cost %1</source>
        <translation>lumpur berbiaya %1</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>pindahkan simpul awal</translation>
    </message>
    <message>
        <source>move a goal</source>
        <translation>pindahkan tujuan</translation>
    </message>
    <message>
        <source>%1 is a wall. Erase it first.</source>
        <translation>%1 adalah dinding. Hapus dahulu.</translation>
    </message>
    <message>
        <source>add a goal</source>
        <translation>tambah tujuan</translation>
    </message>
    <message>
        <source>build walls</source>
        <translation>bangun dinding</translation>
    </message>
    <message>
        <source>spread mud</source>
        <translation>tebar lumpur</translation>
    </message>
    <message>
        <source>clear cells</source>
        <translation>bersihkan sel</translation>
    </message>
    <message>
        <source>A maze needs a goal. Drag this one, or add another first.</source>
        <translation>Labirin memerlukan tujuan. Seret tujuan ini, atau tambahkan yang lain dahulu.</translation>
    </message>
    <message>
        <source>remove a goal</source>
        <translation>hapus tujuan</translation>
    </message>
</context>
<context>
    <name>lab::ModeBar</name>
    <message>
        <source>Set up</source>
        <translation>Atur</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Bagikan</translation>
    </message>
    <message>
        <source>The puzzle&apos;s size, task, files and settings (F4)</source>
        <translation>Ukuran, tugas, berkas, dan pengaturan teka-teki (F4)</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>Lessons, and checks of your own work</source>
        <translation>Pelajaran, dan pemeriksaan pekerjaan Anda</translation>
    </message>
    <message>
        <source>Export pictures, slides and tables, or copy the solution or a run code</source>
        <translation>Ekspor gambar, slide, dan tabel, atau salin solusi atau kode jalan</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
</context>
<context>
    <name>lab::MoveListView</name>
    <message>
        <source>Moves played</source>
        <translation>Gerakan yang dimainkan</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
</context>
<context>
    <name>lab::OptionForm</name>
    <message>
        <source>change %1</source>
        <translation>ubah %1</translation>
    </message>
</context>
<context>
    <name>lab::PageDialog</name>
    <message>
        <source>none</source>
        <translation>tidak ada</translation>
    </message>
    <message>
        <source>A lesson&apos;s page</source>
        <translation>Halaman pelajaran</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>Markdown: **bold**, *italic*, lists and tables. No images or HTML.</source>
        <translation>Markdown: **tebal**, *miring*, daftar, dan tabel. Tanpa gambar atau HTML.</translation>
    </message>
    <message>
        <source>Hidden until it is asked for.</source>
        <translation>Tersembunyi sampai diminta.</translation>
    </message>
    <message>
        <source>How many steps Page Down takes before it turns the page.</source>
        <translation>Berapa langkah yang ditempuh Page Down sebelum berganti halaman.</translation>
    </message>
    <message>
        <source>the last step</source>
        <translation>langkah terakhir</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>langkah %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Pencarian</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Judul</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Catatan</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pertanyaan</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>J&amp;awaban</translation>
    </message>
    <message>
        <source>&amp;Steps to click through</source>
        <translation>&amp;Langkah untuk diklik</translation>
    </message>
    <message>
        <source>&amp;Beside the note</source>
        <translation>Di &amp;samping catatan</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Pekerjaan belum disimpan</translation>
    </message>
    <message>
        <source>Discard what you have typed on this page?</source>
        <translation>Buang yang sudah Anda ketik di halaman ini?</translation>
    </message>
    <message>
        <source>Qui&amp;z questions</source>
        <translation>Soal &amp;kuis</translation>
    </message>
    <message>
        <source>Beside the b&amp;oard</source>
        <translation>Di sa&amp;mping papan</translation>
    </message>
</context>
<context>
    <name>lab::Playback</name>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Putar atau jeda</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Ke awal</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Mundur selangkah</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Maju selangkah</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ke akhir</translation>
    </message>
    <message>
        <source>Leap back</source>
        <translation>Lompat mundur</translation>
    </message>
    <message>
        <source>Leap forward</source>
        <translation>Lompat maju</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Perlambat</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Percepat</translation>
    </message>
    <message>
        <source>Each successor or each visit</source>
        <translation>Tiap suksesor atau tiap kunjungan</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Cari lagi</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Auto: slowly at first, and done in half a minute</source>
        <translation>Otomatis: pelan di awal, selesai dalam setengah menit</translation>
    </message>
    <message>
        <source>A step for each successor</source>
        <translation>Satu langkah untuk tiap suksesor</translation>
    </message>
    <message>
        <source>A step for each visit</source>
        <translation>Satu langkah untuk tiap kunjungan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Putar</translation>
    </message>
</context>
<context>
    <name>lab::PositionEditor</name>
    <message>
        <source>Set up a position</source>
        <translation>Susun posisi</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Posisi awal</translation>
    </message>
    <message>
        <source>Pick a piece, and click where it goes. A second click or a right-click takes it off.</source>
        <translation>Pilih bidak, lalu klik tempatnya. Klik kedua atau klik kanan mengambilnya.</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rokade</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>none</source>
        <translation>tidak ada</translation>
    </message>
</context>
<context>
    <name>lab::Predictor</name>
    <message>
        <source>Looking for the next question…</source>
        <translation>Mencari pertanyaan berikutnya…</translation>
    </message>
    <message>
        <source>This solver records no steps. Choose another algorithm for a quiz.</source>
        <translation>Pemecah ini tidak merekam langkah. Pilih algoritma lain untuk kuis.</translation>
    </message>
    <message>
        <source>No question is left from this step on.</source>
        <translation>Tidak ada soal lagi mulai dari langkah ini.</translation>
    </message>
</context>
<context>
    <name>lab::Projector</name>
    <message>
        <source>Page Down and Page Up step. F7 changes what is beside the board. Esc leaves.</source>
        <translation>Page Down dan Page Up melangkah. F7 mengganti isi di samping papan. Esc keluar.</translation>
    </message>
</context>
<context>
    <name>lab::PseudocodeView</name>
    <message>
        <source>Click a line to run to it. Right-click or Shift-click to run back to it.</source>
        <translation>Klik baris untuk maju ke sana. Klik kanan atau Shift-klik untuk mundur ke sana.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
</context>
<context>
    <name>lab::PuzzleTabs</name>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Tutup %1</translation>
    </message>
    <message>
        <source>Take this tab out of the row. Its work is kept (Ctrl+W).</source>
        <translation>Keluarkan tab ini dari deretan. Pekerjaannya tetap disimpan (Ctrl+W).</translation>
    </message>
</context>
<context>
    <name>lab::QueensWidget</name>
    <message>
        <source>Clear</source>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>The gallery shows boards up to a size of %1.</source>
        <translation>Galeri menampilkan papan sampai ukuran %1.</translation>
    </message>
    <message>
        <source>Take your queens off the board.</source>
        <translation>Angkat semua ratu Anda dari papan.</translation>
    </message>
    <message>
        <source>Gallery…</source>
        <translation>Galeri…</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Solusi berikut</translation>
    </message>
    <message>
        <source>place a queen</source>
        <translation>taruh ratu</translation>
    </message>
    <message>
        <source>show a solution</source>
        <translation>tampilkan solusi</translation>
    </message>
    <message>
        <source>look for all solutions</source>
        <translation>cari semua solusi</translation>
    </message>
    <message>
        <source>Go on to the next solution (N).</source>
        <translation>Lanjut ke solusi berikutnya (N).</translation>
    </message>
    <message>
        <source>Click a square to place a queen of your own, or to take it off.</source>
        <translation>Klik petak untuk menaruh ratu Anda sendiri, atau mengangkatnya.</translation>
    </message>
    <message>
        <source>clear the board</source>
        <translation>kosongkan papan</translation>
    </message>
    <message>
        <source>All solutions, grouped by symmetry.</source>
        <translation>Semua solusi, dikelompokkan menurut simetri.</translation>
    </message>
    <message>
        <source>remove a queen</source>
        <translation>angkat ratu</translation>
    </message>
    <message>
        <source>your queen</source>
        <translation>ratu Anda</translation>
    </message>
    <message>
        <source>attacked from %1</source>
        <translation>diserang dari %1</translation>
    </message>
</context>
<context>
    <name>lab::RacePanel</name>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message numerus="yes">
        <source>%n algorithm(s)</source>
        <translation>
            <numerusform>%Ln algoritma</numerusform>
        </translation>
    </message>
    <message>
        <source>Number of algorithms</source>
        <translation>Jumlah algoritma</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Putar atau jeda</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Ke awal</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Mundur selangkah</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Maju selangkah</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ke akhir</translation>
    </message>
    <message>
        <source>Leap back</source>
        <translation>Lompat mundur</translation>
    </message>
    <message>
        <source>Leap forward</source>
        <translation>Lompat maju</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Perlambat</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Percepat</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Kunjungan</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Visits a second ([ and ])</source>
        <translation>Kunjungan per detik ([ dan ])</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 per detik</translation>
    </message>
    <message>
        <source>Stop the search that is running, and race it as far as it got.</source>
        <translation>Hentikan pencarian yang sedang berjalan, dan lombakan sejauh yang sudah dicapai.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Menunggu</translation>
    </message>
    <message>
        <source>Preparing: %1 visited</source>
        <translation>Menyiapkan: %1 dikunjungi</translation>
    </message>
    <message>
        <source>By visits: %1</source>
        <translation>Menurut kunjungan: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>tick %1 of %2</source>
        <translation>detak %1 dari %2</translation>
    </message>
    <message>
        <source>Each algorithm makes one visit a tick.</source>
        <translation>Tiap algoritma melakukan satu kunjungan per detak.</translation>
    </message>
</context>
<context>
    <name>lab::ReasonPanel</name>
    <message>
        <source>Watch that search</source>
        <translation>Amati pencarian itu</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Mengapa %1?</translation>
    </message>
    <message>
        <source>Scoring every move… Esc stops.</source>
        <translation>Menilai setiap gerakan… Esc menghentikan.</translation>
    </message>
    <message>
        <source>played</source>
        <translation>dimainkan</translation>
    </message>
    <message>
        <source>A search to depth %1 of the position before %2. Press Play; Try leads back to the game.</source>
        <translation>Pencarian sampai kedalaman %1 dari posisi sebelum %2. Tekan Putar; Coba kembali ke permainan.</translation>
    </message>
    <message>
        <source>Why that move?</source>
        <translation>Mengapa gerakan itu?</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
</context>
<context>
    <name>lab::Recovery</name>
    <message>
        <source>No spare copy of your unsaved work can be kept.</source>
        <translation>Salinan cadangan pekerjaan Anda tidak dapat dibuat.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Pekerjaan belum disimpan</translation>
    </message>
    <message>
        <source>Puzzle Lab was ended before your work of %1 was saved. Bring it back?</source>
        <translation>Puzzle Lab terhenti sebelum pekerjaan Anda pada %1 disimpan. Pulihkan?</translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>&amp;Pulihkan</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>Tanyakan &amp;lain kali</translation>
    </message>
</context>
<context>
    <name>lab::RunOpener</name>
    <message>
        <source>open a run code</source>
        <translation>buka kode jalan</translation>
    </message>
    <message>
        <source>There is no step %1 in this run, so this is its last.</source>
        <translation>Tidak ada langkah %1 dalam pencarian ini, jadi ini langkah terakhirnya.</translation>
    </message>
    <message>
        <source>A changed copy</source>
        <translation>Salinan yang diubah</translation>
    </message>
    <message>
        <source>You have changed this copy. Keep it in place of your own work on this tab?</source>
        <translation>Anda telah mengubah salinan ini. Pakai sebagai ganti pekerjaan Anda di tab ini?</translation>
    </message>
    <message>
        <source>&amp;Keep the copy</source>
        <translation>&amp;Pakai salinan</translation>
    </message>
    <message>
        <source>&amp;Discard the copy</source>
        <translation>B&amp;uang salinan</translation>
    </message>
    <message>
        <source>keep a copy</source>
        <translation>pakai salinan</translation>
    </message>
</context>
<context>
    <name>lab::ScoreList</name>
    <message>
        <source>The score of each move</source>
        <translation>Skor tiap gerakan</translation>
    </message>
    <message>
        <source>In pawns, for the side to move; M is a mate. ≤ is a bound: the search only proved the move no better. Click a move to see why not.</source>
        <translation>Dalam pion, bagi pihak yang bergiliran; M berarti mat. ≤ adalah batas: pencarian hanya membuktikan gerakan itu tidak lebih baik. Klik gerakan untuk melihat sebabnya.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>in chess</comment>
        <translation>Gerakan</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Tanpa peringkat</translation>
    </message>
</context>
<context>
    <name>lab::SearchColumn</name>
    <message>
        <source>Code above the other views</source>
        <translation>Kode di atas tampilan lain</translation>
    </message>
    <message>
        <source>Enlarge the views</source>
        <translation>Perbesar tampilan</translation>
    </message>
    <message>
        <source>Views of the search</source>
        <translation>Tampilan pencarian</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Pohon</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabel</translation>
    </message>
    <message>
        <source>Give the views most of the window (E).</source>
        <translation>Berikan sebagian besar jendela untuk tampilan (E).</translation>
    </message>
</context>
<context>
    <name>lab::SetupPanel</name>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>open a file</source>
        <translation>buka berkas</translation>
    </message>
    <message>
        <source>Search settings: %1</source>
        <translation>Pengaturan pencarian: %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Open or generate</source>
        <translation>Buka atau buat</translation>
    </message>
    <message>
        <source>Goal test, ties, seed and limits</source>
        <translation>Uji tujuan, aturan seri, seed, dan batas</translation>
    </message>
    <message>
        <source>generate a puzzle</source>
        <translation>buat teka-teki</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Jenis</translation>
    </message>
    <message>
        <source>Search settings…</source>
        <translation>Pengaturan pencarian…</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Atur</translation>
    </message>
</context>
<context>
    <name>lab::SlideProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Mengekspor %1…</translation>
    </message>
</context>
<context>
    <name>lab::SlidesDialog</name>
    <message>
        <source>Export an animation or slides</source>
        <translation>Ekspor animasi atau slide</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Ekspor…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Each step</source>
        <translation>Tiap langkah</translation>
    </message>
    <message>
        <source>Each visit</source>
        <translation>Tiap kunjungan</translation>
    </message>
    <message>
        <source>The solution, move by move</source>
        <translation>Solusi, gerakan demi gerakan</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon ruang status</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF beranimasi</translation>
    </message>
    <message>
        <source>PDF, a page per frame</source>
        <translation>PDF, satu halaman per bingkai</translation>
    </message>
    <message>
        <source>Numbered PNG files</source>
        <translation>Berkas PNG bernomor</translation>
    </message>
    <message>
        <source>If there are more, this many are picked evenly.</source>
        <translation>Jika ada lebih banyak, sejumlah ini dipilih merata.</translation>
    </message>
    <message>
        <source>A frame for</source>
        <translation>Satu bingkai untuk</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Dari langkah</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Sampai langkah</translation>
    </message>
    <message>
        <source>Most frames</source>
        <translation>Bingkai terbanyak</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Tampilkan</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Seconds a frame</source>
        <translation>Detik per bingkai</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Langkah ini</translation>
    </message>
    <message>
        <source>The step that the window shows.</source>
        <translation>Langkah yang tampil di jendela.</translation>
    </message>
    <message>
        <source>GIF (*.gif)</source>
        <translation>GIF (*.gif)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s).</source>
        <translation>
            <numerusform>%Ln bingkai.</numerusform>
        </translation>
    </message>
    <message>
        <source>It plays for %1, rests and starts again.</source>
        <translation>Animasi berjalan %1, berhenti sejenak, lalu mengulang.</translation>
    </message>
    <message>
        <source>Beside it</source>
        <translation>Di sampingnya</translation>
    </message>
</context>
<context>
    <name>lab::SolutionPanel</name>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>a number of %1 digits</source>
        <translation>bilangan %1 digit</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Putar ulang</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solusi</translation>
    </message>
    <message>
        <source>Play the solution on the board.</source>
        <translation>Putar solusi di papan.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Tampilkan</translation>
    </message>
    <message>
        <source>Show the solution now, without waiting for the search to find it.</source>
        <translation>Tampilkan solusi sekarang, tanpa menunggu pencarian menemukannya.</translation>
    </message>
</context>
<context>
    <name>lab::StepTableView</name>
    <message>
        <source>Table of visits</source>
        <translation>Tabel kunjungan</translation>
    </message>
</context>
<context>
    <name>lab::TransportBar</name>
    <message>
        <source>step %1 of %2 recorded</source>
        <translation>langkah %1 dari %2 terekam</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Membuka…</translation>
    </message>
    <message>
        <source>%1 visited, %2</source>
        <translation>%1 dikunjungi, %2</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>langkah %1 dari %2</translation>
    </message>
    <message>
        <source>step %1 of %2 so far</source>
        <translation>langkah %1 dari %2 sejauh ini</translation>
    </message>
    <message>
        <source>The speed ([ and ]), and how far one step goes (V)</source>
        <translation>Kecepatan ([ dan ]), dan seberapa jauh satu langkah (V)</translation>
    </message>
</context>
<context>
    <name>lab::TreeView</name>
    <message>
        <source>Fold</source>
        <translation>Lipat</translation>
    </message>
    <message>
        <source>%1, %2, at depth %3: %4. Click to go to step %5.</source>
        <translation>%1, %2, pada kedalaman %3: %4. Klik untuk ke langkah %5.</translation>
    </message>
    <message>
        <source>A folded subtree. Click to open it.</source>
        <translation>Subpohon terlipat. Klik untuk membukanya.</translation>
    </message>
    <message>
        <source>Keep the current node in view.</source>
        <translation>Jaga agar simpul saat ini tetap terlihat.</translation>
    </message>
    <message>
        <source>Click to go there.</source>
        <translation>Klik untuk ke sana.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Ikuti</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Dipangkas</translation>
    </message>
    <message>
        <source>A folded subtree with a solution in it. Click to open it.</source>
        <translation>Subpohon terlipat yang berisi solusi. Klik untuk membukanya.</translation>
    </message>
    <message>
        <source>Show every pruned successor, not only those of the current node.</source>
        <translation>Tampilkan semua suksesor yang dipangkas, bukan hanya milik simpul saat ini.</translation>
    </message>
    <message>
        <source>The fast solver records no steps. Choose another algorithm to see its tree.</source>
        <translation>Pemecah cepat tidak merekam langkah. Pilih algoritma lain untuk melihat pohonnya.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon ruang status</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Mengapa?</translation>
    </message>
    <message>
        <source>Right-click to ask why.</source>
        <translation>Klik kanan untuk bertanya mengapa.</translation>
    </message>
    <message>
        <source>Fold finished subtrees and wide levels. Click a triangle to open it; right-click a node to fold it.</source>
        <translation>Lipat upapohon yang selesai dan aras yang lebar. Klik segitiga untuk membukanya; klik kanan simpul untuk melipatnya.</translation>
    </message>
    <message>
        <source>Click to show them.</source>
        <translation>Klik untuk menampilkannya.</translation>
    </message>
</context>
<context>
    <name>lab::Trial</name>
    <message>
        <source>There is no goal to reach. Choose one under Set up.</source>
        <translation>Tidak ada tujuan untuk dicapai. Pilih satu di Atur.</translation>
    </message>
    <message>
        <source>This is solved already. Change it, or choose an example.</source>
        <translation>Ini sudah terpecahkan. Ubah, atau pilih contoh.</translation>
    </message>
    <message>
        <source>You have finished. Take a move back, or start again.</source>
        <translation>Anda sudah selesai. Batalkan satu gerakan, atau mulai lagi.</translation>
    </message>
    <message>
        <source>That is a solution, found for you. Watch the search to see how.</source>
        <translation>Itulah solusinya, dicarikan untuk Anda. Amati pencarian untuk melihat caranya.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
    <message numerus="yes">
        <source>Try %1. From here it takes %n move(s).</source>
        <translation>
            <numerusform>Coba %1. Dari sini perlu %n gerakan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab::TryPanel</name>
    <message>
        <source>Your moves</source>
        <translation>Gerakan Anda</translation>
    </message>
    <message>
        <source>Your next move</source>
        <translation>Gerakan Anda berikutnya</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <translation>Amati %1</translation>
    </message>
    <message>
        <source>See the answer</source>
        <translation>Lihat jawabannya</translation>
    </message>
</context>
<context>
    <name>lab::ValueTableDialog</name>
    <message>
        <source>The values of Kalah(m,n)</source>
        <translation>Nilai Kalah(m,n)</translation>
    </message>
    <message>
        <source>Capture if occupied</source>
        <translation>Tangkap jika berisi</translation>
    </message>
    <message>
        <source>Capture always</source>
        <translation>Selalu tangkap</translation>
    </message>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>%Ln lubang</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%Ln biji</numerusform>
        </translation>
    </message>
    <message>
        <source>The first player&apos;s margin under perfect play. Double-click a game to set it up.</source>
        <translation>Selisih pemain pertama dengan permainan sempurna. Klik ganda permainan untuk menyiapkannya.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Selesai.</translation>
    </message>
    <message>
        <source>solving…</source>
        <translation>memecahkan…</translation>
    </message>
    <message>
        <source>Kalah(%1,%2): %3 visited, %4</source>
        <translation>Kalah(%1,%2): %3 dikunjungi, %4</translation>
    </message>
</context>
<context>
    <name>lab::VerdictPanel</name>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Nodes that A* expands on this tab&apos;s puzzle</source>
        <translation>Simpul yang diekspansi A* pada teka-teki tab ini</translation>
    </message>
    <message>
        <source>Where it overestimates</source>
        <translation>Tempat taksirannya terlalu tinggi</translation>
    </message>
    <message>
        <source>Where it is inconsistent</source>
        <translation>Tempat ia tidak konsisten</translation>
    </message>
</context>
<context>
    <name>lab::ZoomView</name>
    <message>
        <source>Fit</source>
        <translation>Paskan</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Perbesar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Perkecil</translation>
    </message>
</context>
<context>
    <name>lab::exercises::GradeDialog</name>
    <message>
        <source>Mark</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Answer sheet</source>
        <translation>Lembar jawaban</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabel (*.csv *.tsv *.txt);;Semua berkas (*)</translation>
    </message>
    <message>
        <source>Worksheet file</source>
        <translation>Berkas lembar kerja</translation>
    </message>
    <message>
        <source>Worksheet files (*.json)</source>
        <translation>Berkas lembar kerja (*.json)</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>Simpan nilai…</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>Nilai jawaban</translation>
    </message>
    <message>
        <source>%1, beside the answer sheet</source>
        <translation>%1, di samping lembar jawaban</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Lembar</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Mahasiswa</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>a score</comment>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>Kesalahan pertama</translation>
    </message>
    <message>
        <source>Choose a row to see each of its parts.</source>
        <translation>Pilih baris untuk melihat tiap bagiannya.</translation>
    </message>
    <message>
        <source>Choose the filled answer sheet.</source>
        <translation>Pilih lembar jawaban yang sudah diisi.</translation>
    </message>
    <message>
        <source>right.</source>
        <translation>benar.</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>salah.</translation>
    </message>
    <message>
        <source>blank.</source>
        <translation>kosong.</translation>
    </message>
    <message>
        <source>unreadable.</source>
        <translation>tak terbaca.</translation>
    </message>
    <message>
        <source>Save marks</source>
        <translation>Simpan nilai</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Teks (*.txt)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Tersimpan sebagai %1.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>The chosen student&apos;s answer</source>
        <translation>Jawaban mahasiswa yang dipilih</translation>
    </message>
    <message>
        <source>Marks a filled answer sheet, a point for each part. An answer that cannot be read gets no mark until you have mended it.</source>
        <translation>Menilai lembar jawaban yang sudah diisi, satu poin untuk tiap bagian. Jawaban yang tidak terbaca belum diberi nilai sampai Anda memperbaikinya.</translation>
    </message>
    <message>
        <source>Equal priorities must be taken as the page says</source>
        <translation>Prioritas yang sama harus diambil sesuai aturan di soal</translation>
    </message>
</context>
<context>
    <name>lab::exercises::TaskDialog</name>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Dihentikan.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Telusuri…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
</context>
<context>
    <name>lab::exercises::TraceDialog</name>
    <message>
        <source>Type or paste the order of visits that you worked out. Commas, arrows and numbering are all fine, and the start may be left out.</source>
        <translation>Ketik atau tempel urutan kunjungan yang Anda kerjakan. Koma, panah, dan nomor boleh dipakai, dan simpul awal boleh dihilangkan.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Periksa</translation>
    </message>
    <message>
        <source>Show that step</source>
        <translation>Tampilkan langkah itu</translation>
    </message>
    <message>
        <source>Check my trace</source>
        <translation>Periksa penelusuran saya</translation>
    </message>
    <message>
        <source>Order of visits</source>
        <translation>Urutan kunjungan</translation>
    </message>
    <message>
        <source>Write each node as the moves that lead to it, with commas between nodes.</source>
        <translation>Tulis tiap simpul sebagai gerakan yang menuju ke sana, dengan koma di antara simpul.</translation>
    </message>
    <message>
        <source>Write each node by its name.</source>
        <translation>Tulis tiap simpul dengan namanya.</translation>
    </message>
    <message>
        <source>Show the tie</source>
        <translation>Tampilkan nilai serinya</translation>
    </message>
</context>
<context>
    <name>lab::exercises::WorksheetDialog</name>
    <message>
        <source>Makes a page for each student, with a different small puzzle of like difficulty, and with them the answer key and a blank answer sheet.</source>
        <translation>Membuat satu halaman untuk tiap mahasiswa, dengan teka-teki kecil yang berbeda tetapi setara, beserta kunci jawaban dan lembar jawaban kosong.</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Buat</translation>
    </message>
    <message>
        <source>Make worksheets</source>
        <translation>Buat lembar kerja</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Daftar kelas</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabel (*.csv *.tsv *.txt);;Semua berkas (*)</translation>
    </message>
    <message>
        <source>a CSV file with IDs and names, or a name a line</source>
        <translation>berkas CSV berisi NIM dan nama, atau satu nama per baris</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>a new or empty folder</source>
        <translation>folder baru atau kosong</translation>
    </message>
    <message>
        <source>None: it is solved by eye</source>
        <translation>Tidak ada: diselesaikan dengan pengamatan</translation>
    </message>
    <message>
        <source>Choose a class list.</source>
        <translation>Pilih daftar kelas.</translation>
    </message>
    <message>
        <source>leave empty for a new, secret one</source>
        <translation>kosongkan untuk seed baru yang rahasia</translation>
    </message>
    <message>
        <source>To make the same pages again, enter the seed from their worksheet.json. Whoever guesses a seed can make the key.</source>
        <translation>Untuk membuat ulang halaman yang sama, masukkan seed dari worksheet.json-nya. Siapa pun yang dapat menebak seed dapat membuat kuncinya.</translation>
    </message>
</context>
<context>
    <name>lab::tiles::TilesWidget</name>
    <message>
        <source>Slide</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tukar</translation>
    </message>
    <message>
        <source>Drag a tile onto another, or click both. Half of all boards have no solution.</source>
        <translation>Seret ubin ke ubin lain, atau klik keduanya. Separuh dari semua papan tidak mempunyai solusi.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Any solvable board; or, above 3×3, one that is 40 random moves from the goal.</source>
        <translation>Papan mana pun yang dapat diselesaikan; atau, di atas 3×3, papan yang berjarak 40 gerakan acak dari tujuan.</translation>
    </message>
    <message>
        <source>shuffle the tiles</source>
        <translation>acak ubin</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Put the tiles as the goal has them.</source>
        <translation>Susun ubin seperti pada tujuan.</translation>
    </message>
    <message>
        <source>reset the tiles</source>
        <translation>susun ulang ubin</translation>
    </message>
    <message>
        <source>As goal</source>
        <translation>Jadikan tujuan</translation>
    </message>
    <message>
        <source>Make the board on show the goal.</source>
        <translation>Jadikan papan yang tampil sebagai tujuan.</translation>
    </message>
    <message>
        <source>set the goal</source>
        <translation>tetapkan tujuan</translation>
    </message>
    <message>
        <source>slide a tile</source>
        <translation>geser ubin</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>baris %1, kolom %2</translation>
    </message>
    <message>
        <source>the blank</source>
        <translation>sel kosong</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>ubin %1</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>dipilih</translation>
    </message>
    <message>
        <source>Only a tile in the blank&apos;s row or column can slide. Swap moves any.</source>
        <translation>Hanya ubin di baris atau kolom sel kosong yang dapat digeser. Tukar memindahkan ubin mana pun.</translation>
    </message>
    <message>
        <source>swap two tiles</source>
        <translation>tukar dua ubin</translation>
    </message>
    <message>
        <source>Click or drag a tile. U, R, D and L name the way that the blank goes.</source>
        <translation>Klik atau seret ubin. U, R, D, dan L menyebut arah gerak petak kosong.</translation>
    </message>
</context>
</TS>
